"""Turn state into pictures and sounds."""
