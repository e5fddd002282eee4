"""Draws a town."""
