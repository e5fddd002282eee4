"""How sound is mixed, the same on every host."""

MOST_COPIES = 4  # Of one effect at a time.
DUCKED = 0.35  # The music's level under speech.
FADE_SECONDS = 0.8
