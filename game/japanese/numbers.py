"""Numbers from 1 to 99,999, alone and with counters, with their sound changes."""

import re
from collections.abc import Iterator
from types import MappingProxyType

from game.japanese.kana import pairs, romaji

LARGEST = 99_999

_DIGITS = ("", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう")
_PLACES = (
    (10_000, "まん", "万"),
    (1000, "せん", "千"),
    (100, "ひゃく", "百"),
    (10, "じゅう", "十"),
)
_KANJI_DIGITS = "〇一二三四五六七八九"


def _by_number(table: str) -> MappingProxyType[int, str]:
    return MappingProxyType({int(number): kana for number, kana in pairs(table)})


_CHANGED = _by_number(
    "300:さんびゃく 600:ろっぴゃく 800:はっぴゃく 3000:さんぜん 8000:はっせん 10000:いちまん"
)
# Whole readings that follow no rule, by counter. A slash parts readings that are both right.
_IRREGULAR = MappingProxyType(
    {
        "つ": _by_number(
            "1:ひとつ 2:ふたつ 3:みっつ 4:よっつ 5:いつつ 6:むっつ "
            "7:ななつ 8:やっつ 9:ここのつ 10:とお"
        ),
        "にん": _by_number("1:ひとり 2:ふたり"),
        "さい": _by_number("20:はたち/にじゅっさい"),
        "にち": _by_number(
            "1:ついたち 2:ふつか 3:みっか 4:よっか 5:いつか 6:むいか 7:なのか 8:ようか 9:ここのか "
            "10:とおか 14:じゅうよっか 20:はつか 24:にじゅうよっか"
        ),
    }
)
# How a last digit is read before certain counters.
_LAST_DIGIT = MappingProxyType(
    {
        "えん": _by_number("4:よ"),
        "ねん": _by_number("4:よ 7:なな/しち"),
        "ねんせい": _by_number("4:よ"),
        "にん": _by_number("4:よ 7:なな/しち"),
        "じ": _by_number("4:よ 7:しち/なな 9:く"),
        "じかん": _by_number("4:よ 7:なな/しち 9:く"),
        "がつ": _by_number("4:し 7:しち 9:く"),
        "にち": _by_number("7:しち/なな 9:く"),
    }
)
_LIMITS = MappingProxyType({"つ": 10, "がつ": 12, "じ": 24})
_ELEMENTS = MappingProxyType(
    {
        element: int(value)
        for value, elements in pairs(
            "1:いち/いっ 2:に 3:さん 4:よん/よ/し 5:ご 6:ろく/ろっ 7:なな/しち "
            "8:はち/はっ 9:きゅう/く 10:じゅう/じゅっ/じっ "
            "100:ひゃく/びゃく/ぴゃく/ひゃっ/びゃっ/ぴゃっ 1000:せん/ぜん 10000:まん"
        )
        for element in elements.split("/")
    }
    | {kanji: value for value, kanji in enumerate(_KANJI_DIGITS) if value}
    | {kanji: value for value, _, kanji in _PLACES}
)
_ELEMENT = re.compile("|".join(sorted(_ELEMENTS, key=len, reverse=True)))


def elements(number: int) -> list[int]:
    """The number words that make it up: 320 is 3, 100, 2, 10."""
    found = []
    for place, _, _ in _PLACES:
        if digit := number // place % 10:
            found += [digit, place] if digit > 1 or place == 10_000 else [place]
    return found + [number % 10] * (number % 10 > 0)


def in_kana(number: int) -> str:
    if not 1 <= number <= LARGEST:
        raise ValueError(f"{number} is outside 1 to {LARGEST:,}")
    said = ""
    for place, name, _ in _PLACES:
        if digit := number // place % 10:
            said += _CHANGED.get(digit * place) or _DIGITS[digit] * (digit > 1) + name
    return said + _DIGITS[number % 10]


def in_kanji(number: int) -> str:
    places = {place: kanji for place, _, kanji in _PLACES}
    return "".join(places.get(part) or _KANJI_DIGITS[part] for part in elements(number))


def price(yen: int) -> str:
    """Markup for a price: `300[さんびゃく]えん`."""
    return f"{yen}[{counted(yen, 'えん')[0].removesuffix('えん')}]えん"


def counted(number: int, counter: str = "") -> list[str]:
    """Every right reading of a number with a counter (in kana), the usual one first."""
    if not 1 <= number <= _LIMITS.get(counter, LARGEST):
        return []
    if counter in _IRREGULAR and number in _IRREGULAR[counter]:
        return _IRREGULAR[counter][number].split("/")
    said, last = in_kana(number), elements(number)[-1]
    if counter in _LAST_DIGIT and last in _LAST_DIGIT[counter]:
        start = said.removesuffix(_DIGITS[last])
        return [start + digit + counter for digit in _LAST_DIGIT[counter][last].split("/")]
    return _joined(said, last, counter)


def _joined(said: str, last: int, counter: str) -> list[str]:
    consonant = romaji(counter[:1])[:1].replace("f", "h").replace("c", "t")
    with_b = with_p = counter
    if consonant == "h":
        # In Unicode は is followed by ば and then ぱ.
        with_b, with_p = (chr(ord(counter[0]) + step) + counter[1:] for step in (1, 2))
    clips = {"h": (1, 6, 8, 10, 100), "k": (1, 6, 8, 10, 100), "s": (1, 8, 10), "t": (1, 8, 10)}
    if last in clips.get(consonant, ()):
        readings = [said[:-1] + "っ" + with_p]
        if last == 10:
            readings.append(said[:-2] + "っ" + with_p)
        if last == 8 and consonant in "hk":
            readings.append(said + counter)
        return readings
    if counter in ("ふん", "はく") and said.endswith("ん"):
        return [said + with_p]
    return [said + (with_b if last in (3, 1000, 10_000) else counter)]


def values_starting(text: str) -> Iterator[int]:
    """The numbers that kana or kanji might begin with, shortest first; `counted` confirms one."""
    total = digit = at = 0
    while match := _ELEMENT.match(text, at):
        value, at = _ELEMENTS[match[0]], match.end()
        if value >= 10:
            total, digit = total + (digit or 1) * value, 0
        elif digit:
            break
        else:
            digit = value
        yield total + digit
    for readings in _IRREGULAR.values():
        yield from (n for n, kana in readings.items() if text.startswith(tuple(kana.split("/"))))


def digits_to_kanji(text: str) -> str:
    """`300円` as `三百円`, so that both spellings compare equal."""

    def spelled(match: re.Match[str]) -> str:
        digits = match[0].replace(",", "")
        return (in_kanji(int(digits)) or "〇") if len(digits) <= 5 else match[0]

    return re.sub(r"\d+(?:,\d{3})*", spelled, text)
