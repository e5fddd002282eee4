"""What Story adds to the picture of a dungeon: props, labels, cues and the status bar."""
