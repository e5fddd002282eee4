"""One cell's text, free of markup, and the reading that may stand in it."""

import html
import re
import unicodedata

from game.japanese.kana import KANA, to_hiragana
from game.japanese.markup import KANJI

_MARKUP = re.compile(r"[*<\[{&]")
_HIDDEN = re.compile(r"\*\*|\[sound:[^\[\]]*\]|<(rp|style|script)\b[^<>]*>[^<]*</\1>", re.I)
_RUBY = re.compile(r"<rt\b[^<>]*>([^<]*)(?:</rt>)?", re.I)
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.I)
_TAG = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|font|img|ruby|r[bpt]|su[bp]|[ou]l|h[1-6r]|small|big|mark"
    r"|table|tbody|t[rdh]|audio|code)(?:\s[^<>]*)?/?>",
    re.I,
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_BRACKETED = re.compile(rf"[ ;]*[\[(【《〈]\s*([{KANA}][{KANA} ・.~〜]*)[\])】》〉]")
_HAS_KANJI = re.compile(f"[{KANJI}]")
_BASE = re.compile(f"[{KANJI}0-9A-Za-z]+$")
_JAPANESE_FIRST = re.compile(r"([^ -Z]+);? ([ -~].*)")
_LONGEST = 600


def clean(cell: str) -> str:
    """NFKC and trimmed. Lines are joined by semicolons, and ruby becomes brackets."""
    text = cell[:_LONGEST]
    if text.isprintable() and not _MARKUP.search(text):  # Most cells, so it is worth the test.
        return " ".join(unicodedata.normalize("NFKC", text).split())
    text = _RUBY.sub(r"[\1]", _HIDDEN.sub("", _CLOZE.sub(r"\1", text)))
    text = _TAG.sub("", _BREAK.sub("\n", text))
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", html.unescape(text)))
    if "\n" not in text:
        return " ".join(text.split())
    return "; ".join(
        filter(None, (" ".join(line.split()).rstrip(";,") for line in text.split("\n")))
    )


def split_reading(text: str) -> tuple[str, str]:
    """`食[た]べる` and `食べる (たべる)` both give 食べる and たべる. The reading may be empty."""
    parts = _BRACKETED.split(text)
    if len(parts) == 1:
        return text, ""
    bases, readings = parts[::2], parts[1::2]
    word = "".join(bases).replace(" ", "")
    # Anki puts a space before each stretch that has furigana.
    partial = " " in bases[0] and "[" in text
    if len(readings) == 1 and not (bases[1] or partial) and _reads(readings[0], word):
        return word, readings[0].strip()
    if not any(map(_BASE.search, bases[:-1])) or (readings in (["する"], ["な"]) and "(" in text):
        return text, ""  # Brackets of another kind, as in きれい(な).
    covered = (
        _BASE.sub("", base) + said if _BASE.search(base) else base
        for base, said in zip(bases, readings, strict=False)
    )
    return word, ("".join(covered) + bases[-1]).replace(" ", "")


def split_repeat(word: str, back: str) -> tuple[str, str]:
    """The back of a card may begin with its word: `食[た]べる; to eat`, or `食たべる to eat`.

    Gives the reading found there, which may be empty, and the meaning that is left.
    """
    found = _JAPANESE_FIRST.fullmatch(back) if back[:1] == word[0] else None
    if found is None:
        return "", back
    head, meaning = found.groups()
    if head == word:
        return "", meaning
    kanji, said = _HAS_KANJI.findall(word), re.sub(f"[^{KANA}]", "", head)
    if _HAS_KANJI.findall(head) == kanji and len(said) >= len(kanji) > 0 and _reads(said, word):
        return said, meaning
    return "", back


def _reads(reading: str, word: str) -> bool:
    """Whether it can be the reading of the whole word, and not only of its last kanji."""
    if not _HAS_KANJI.search(word):
        return bool(re.search("[A-Za-z0-9]", word)) or to_hiragana(word) == to_hiragana(reading)
    if reading in ("する", "な") and len(word) > 1:
        return False
    kana = re.split(f"[^{KANA}]+", to_hiragana(word))
    return "、" not in word and bool(
        re.fullmatch(".+".join(kana[:8]), to_hiragana(reading.replace(" ", "")))
    )
