"""Builds the static site: `python -m tools.site`."""
