"""What every dungeon shares, in Arcade and in Story. Start reading at `scene.py`."""
