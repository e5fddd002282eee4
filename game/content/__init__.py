"""Turn files into validated rule objects."""
