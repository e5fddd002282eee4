"""The beginner's forms of verbs, adjectives and the copula."""

from collections.abc import Mapping
from types import MappingProxyType

from game.japanese.kana import pairs
from game.japanese.words import Kind, Word

TE_FORM = "te-form"
STEM = "stem"

_I_ADJECTIVE = (
    ("negative", "くない"),
    ("past", "かった"),
    ("past negative", "くなかった"),
    ("polite negative", "くありません"),
    ("polite past negative", "くありませんでした"),
    (TE_FORM, "くて"),
    ("adverb", "く"),
)
_AFTER_STEM = (
    (STEM, ""),
    ("polite", "ます"),
    ("polite negative", "ません"),
    ("polite past", "ました"),
    ("polite past negative", "ませんでした"),
    ("let's", "ましょう"),
    ("while", "ながら"),
    ("want to", "たい"),
    *((f"want to, {name}", "た" + ending) for name, ending in _I_ADJECTIVE),
)
_AFTER_NEGATIVE_STEM = (
    ("negative", "ない"),
    ("past negative", "なかった"),
    ("negative te-form", "ないで"),
    ("without having to", "なくて"),
    ("unless", "なければ"),
)
_COPULA = MappingProxyType(
    {
        "past": "でした",
        "negative": "じゃありません",
        "formal negative": "ではありません",
        "past negative": "じゃありませんでした",
        "formal past negative": "ではありませんでした",
        "probably": "でしょう",
        "plain": "だ",
        "plain past": "だった",
        "plain negative": "じゃない",
        "plain past negative": "じゃなかった",
        TE_FORM: "で",
    }
)
# An u-verb's last kana: what it becomes before ます, before ない, and in the te-form.
_U_VERB = MappingProxyType(
    dict(
        pairs(
            "う:いわって く:きかいて ぐ:ぎがいで す:しさして つ:ちたって "
            "ぬ:になんで ぶ:びばんで む:みまんで る:りらって"
        )
    )
)
_HONORIFIC = ("くださる", "なさる", "いらっしゃる", "おっしゃる", "ござる")


def can_conjugate(word: Word) -> bool:
    """Whether the word ends as its kind must."""
    endings = {
        Kind.U_VERB: tuple(_U_VERB),
        Kind.RU_VERB: ("る",),
        Kind.IRREGULAR_VERB: ("する", "くる"),
        Kind.I_ADJECTIVE: ("い",),
        Kind.COPULA: ("です",),
    }
    return word.reading.endswith(endings.get(word.kind, ""))


def root(word: Word) -> str:
    """The start of the reading that every form shares."""
    if word.kind in (Kind.IRREGULAR_VERB, Kind.COPULA) or _is_good(word) or _is_aru(word):
        return word.reading[:-2]
    if word.kind in (Kind.U_VERB, Kind.RU_VERB, Kind.I_ADJECTIVE):
        return word.reading[:-1]
    return word.reading


def forms(word: Word) -> dict[str, str]:
    """The reading of each form by its name; the dictionary form's name is empty."""
    start = root(word)
    return {"": word.reading} | {name: start + end for name, end in _endings(word).items()}


def _endings(word: Word) -> Mapping[str, str]:
    match word.kind:
        case Kind.COPULA:
            return _COPULA
        case Kind.NA_ADJECTIVE:
            return {"before a noun": "な"}
        case Kind.I_ADJECTIVE:
            return {name: "よ" * _is_good(word) + ending for name, ending in _I_ADJECTIVE}
        case Kind.RU_VERB:
            return _verb_endings("", "", "て")
        case Kind.IRREGULAR_VERB if word.reading.endswith("する"):
            return _verb_endings("し", "し", "して")
        case Kind.IRREGULAR_VERB:
            return _verb_endings("き", "こ", "きて")
        case Kind.U_VERB if _is_aru(word):
            return _verb_endings("あり", "", "あって")
        case Kind.U_VERB:
            row = _U_VERB[word.reading[-1]]
            goes = word.reading == "いく" or word.reading.endswith(("ていく", "でいく"))
            stem = "い" if word.reading in _HONORIFIC else row[0]
            return _verb_endings(stem, row[1], "って" if goes else row[2:])
    return {}


def _verb_endings(stem: str, negative_stem: str, te: str) -> dict[str, str]:
    past = te.translate(str.maketrans("てで", "ただ"))
    return (
        {name: stem + ending for name, ending in _AFTER_STEM}
        | {name: negative_stem + ending for name, ending in _AFTER_NEGATIVE_STEM}
        | {TE_FORM: te, "past": past, "among other things": past + "り", "if": past + "ら"}
    )


def _is_good(word: Word) -> bool:
    """いい conjugates as よい; かわいい only looks like it."""
    return word.kind is Kind.I_ADJECTIVE and word.reading in ("いい", "かっこいい")


def _is_aru(word: Word) -> bool:
    """The negative of ある is a bare ない."""
    return word.kind is Kind.U_VERB and word.reading == "ある"
