"""Rules of the story: dialog graphs, progress and the word mechanics."""
