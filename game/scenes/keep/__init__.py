"""Floors of the keep in Story. Start reading at `floor.py`."""
