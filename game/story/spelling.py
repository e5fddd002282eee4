"""How to remember a character."""

from game.japanese.kana import romaji, unvoiced
from game.japanese.lexicon import Lexicon

_SMALL_GLIDES = dict(zip("ゃゅょャュョ", "やゆよヤユヨ", strict=True))


def name_character(lexicon: Lexicon, character: str) -> str:
    """A kana's sound, or a kanji's meaning."""
    kanji = lexicon.kanji.get(character)
    return kanji.meaning if kanji else romaji(character)


def describe_character(lexicon: Lexicon, kana: str) -> str:
    """A kanji or a basic kana has a hook of its own; other kana follow from one by a rule."""
    entry = lexicon.kana.get(kana) or lexicon.kanji.get(kana)
    if entry and entry.hook:
        return entry.hook
    if kana in "っッ":
        return "Written small, it has no sound: hold your breath for one beat before what follows."
    if kana == "ー":
        return "A line makes the vowel before it last twice as long."
    if kana in _SMALL_GLIDES:
        return f"A small {_SMALL_GLIDES[kana]} joins the character before it, making one beat."
    if len(kana) == 2:
        return f"{kana[0]} runs into a small {kana[1]}, and the two are one beat."
    plain = unvoiced(kana)
    mark = "A little ring pops" if romaji(kana).startswith("p") else "Two ticks turn"
    return f"{mark} {plain} ({romaji(plain)}) into {kana} ({romaji(kana)})."
