"""Players' own dungeons and towns."""
