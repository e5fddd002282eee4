"""Where the clip for a line or a word is, under assets/ and without the `.mp3`."""

from hashlib import blake2s

from game.japanese.words import Word

WORD_VOICE = "words"


def clip_name(voice: str, spoken: str) -> str:
    """The clip in which a member of the cast says a `Sentence.spoken`."""
    return f"voice/{voice}/{blake2s(spoken.encode(), digest_size=5).hexdigest()}"


def word_clip_name(word: Word) -> str:
    # The spelling is part of the name because 箸 and 橋 differ in accent.
    return clip_name(WORD_VOICE, f"{word.spoken} {word.kanji or word.text}")
