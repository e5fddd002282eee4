"""Makes the clips in assets/voice/. See docs/sound.md."""
