"""The look of the journal and the map."""
