"""Playing a teacher's word list."""
