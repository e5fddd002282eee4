"""From spelling to sound, and from sound to romaji."""

from collections.abc import Iterator

from game.japanese.kana import romaji, syllables, to_hiragana, vowel

_LENGTHENERS = frozenset({"aあ", "iい", "uう", "eえ", "eい", "oお", "oう"})
_MACRONS = str.maketrans("aiueo", "āīūēō")


def lengthens(before: str, beat: str) -> bool:
    """Whether a hiragana vowel, inside a word, only holds the beat before it."""
    return vowel(before) + beat in _LENGTHENERS


def pronounce(reading: str) -> str:
    """Hiragana as long as the reading, with ー for each long vowel and お for を."""
    beats: list[str] = []
    for beat in syllables(reading):
        held = beats and lengthens(beats[-1], beat)
        beats.append("ー" if held else to_hiragana(beat).replace("を", "お"))
    return "".join(beats)


def romanise(reading: str, spoken: str) -> Iterator[tuple[str, str]]:
    """Each syllable of a reading with its romaji, given how the reading is pronounced.

    どう and ゲー are one syllable each, dō and gē. A small っ takes the next consonant.
    """
    written, said = syllables(reading), syllables(spoken)
    at = 0
    while at < len(written):
        text, letters = written[at], romaji(said[at]) or romaji(written[at])
        following = said[at + 1] if at + 1 < len(said) else ""
        if said[at] == "っ":
            letters = romaji(following)[:1].replace("c", "t").strip("aiueo")
        elif said[at] == "ん" and romaji(following).startswith(tuple("aiueoy")):
            letters = "n'"
        elif following == "ー" and written[at + 1] + vowel(text) in ("うo", "ー" + vowel(text)):
            at += 1
            text, letters = text + written[at], letters.translate(_MACRONS)
        yield text, letters
        at += 1
