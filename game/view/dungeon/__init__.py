"""A dungeon in pictures and sounds. Start reading at `view.py`."""
