"""Arcade mode. Start reading at `enter.py`."""
