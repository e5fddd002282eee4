"""Browser and desktop versions of the engine's ports."""
