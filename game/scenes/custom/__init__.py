"""The player's own files: taking them in, keeping them and sharing them."""
