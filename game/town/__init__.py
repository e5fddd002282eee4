"""Rules of the town: walking, and the things one meets."""
