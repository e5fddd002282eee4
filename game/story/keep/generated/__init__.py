"""Floors made from a seed, for any words."""
