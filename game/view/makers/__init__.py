"""Pictures of players' own levels."""
