"""Makes the music and the sound effects from scores and recipes. See docs/sound.md."""
