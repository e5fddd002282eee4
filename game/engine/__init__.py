"""Knows nothing of this game: loop, scene stack, events, input, graphics, text, widgets."""
