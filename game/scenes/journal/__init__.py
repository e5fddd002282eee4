"""Remembering: the journal, the map, practice, errands and the recap."""
