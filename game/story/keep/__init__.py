"""The keep in Story: rooms of beats that drive a dungeon between ticks. Start at `run.py`."""
