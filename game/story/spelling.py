"""How to remember a character."""

from game.japanese.kana import romaji, unvoiced
from game.japanese.lexicon import Lexicon

_SMALL_GLIDES = dict(zip("ゃゅょャュョ", "やゆよヤユヨ", strict=True))


def describe_kana(lexicon: Lexicon, kana: str) -> str:
    """A basic kana has a hook of its own; the others follow from one by a rule."""
    entry = lexicon.kana.get(kana)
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
