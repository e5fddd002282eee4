"""Rules of the dungeon: commands in, events out."""
