"""Rules of the language: kana, readings, the lexicon, grading and memory."""
