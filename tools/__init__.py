"""Build and authoring tools. Never shipped to players."""
