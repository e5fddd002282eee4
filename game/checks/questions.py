"""Checks that a question can be answered, and that no wrong answer is also right."""

from collections.abc import Iterator

from game.checks.names import Names
from game.japanese import markup
from game.japanese.grading import grade
from game.japanese.lexicon import Lexicon, ParseError
from game.japanese.words import Word
from game.story.answers import assemble, read_tile, slots_for, tiles_for
from game.story.dialog import GAP, SPOKEN_KINDS, Answer, Ask
from game.story.rivals import interchangeable

_SMALLEST_COIN = 10


def question_faults(ask: Ask, names: Names) -> Iterator[str]:
    if not ask.answers:
        yield "the ask has no answers"
        return
    yield from names.missing("picture", ask.picture)
    yield from names.missing("word", ask.tests)
    yield from _tile_faults(ask, names.library.lexicon)
    for answer in ask.answers:
        yield from _answer_faults(ask, answer, names)
    for right in (answer for answer in ask.answers if answer.right):
        for wrong in (answer for answer in ask.answers if not answer.right):
            if _are_alike(ask, right, wrong, names):
                yield f"the wrong answer “{wrong.text}” is as right as “{right.text}”"


def _tile_faults(ask: Ask, lexicon: Lexicon) -> Iterator[str]:
    for tile in (*ask.tiles, *ask.frame.replace(GAP, "")):
        try:
            read_tile(lexicon, ask, tile)
        except ParseError as error:
            yield f"the tile 「{tile}」 cannot be read: {error}"


def _answer_faults(ask: Ask, answer: Answer, names: Names) -> Iterator[str]:
    text = answer.text
    if ask.kind == "pick":
        yield from names.missing("word", text)
    elif ask.kind == "give":
        yield from names.missing("item", text)
    elif ask.kind == "pay" and not (text.isdecimal() and int(text) % _SMALLEST_COIN == 0):
        yield f"no coins add up to “{text}”"
    elif ask.kind == "tiles" and not _can_spell(ask, text):
        yield f"the tiles {' '.join(ask.tiles)} cannot spell 「{text}」"


def _can_spell(ask: Ask, text: str) -> bool:
    plain, slots = markup.plain(text), slots_for(ask)
    if ask.frame:
        text = "".join(kana for kana, slot in zip(plain, slots, strict=False) if slot == GAP)
    placed = tiles_for(text, ask.tiles)
    if placed is None or len(placed) > slots.count(GAP):
        return False
    return not ask.frame or assemble(slots, placed) == plain


def _are_alike(ask: Ask, right: Answer, wrong: Answer, names: Names) -> bool:
    if right.text == wrong.text:
        return right.when == wrong.when
    if ask.kind in SPOKEN_KINDS:
        accepted = grade(right.text, markup.plain(wrong.text)).right
        return accepted or (bool(right.en) and right.en.casefold() == wrong.en.casefold())
    one, other = _shown_word(ask, right, names), _shown_word(ask, wrong, names)
    return bool(one and other and are_confusable(one, other))


def are_confusable(one: Word, other: Word) -> bool:
    """Whether two words share a sound, a meaning or a picture."""
    return one.reading == other.reading or interchangeable(one, other)


def _shown_word(ask: Ask, answer: Answer, names: Names) -> Word | None:
    if ask.kind == "give" and (item := names.library.items.get(answer.text)):
        return names.word(item.word)
    return names.word(answer.text) if ask.kind == "pick" else None
