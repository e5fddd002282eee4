"""A teacher's word list: from bytes to a table, to columns, to entries."""
