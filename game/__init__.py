"""Kotoba Keep: learn Japanese by living in it."""
