"""Walking about a town, and getting from one to another."""
