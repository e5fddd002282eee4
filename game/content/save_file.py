"""Reads an exported profile. Anyone may have written it, so each of its values is checked."""

import re
from collections.abc import Iterator
from datetime import date

from game.content.profile import SAVE_VERSION, Profile
from game.content.reading import ContentError
from game.engine.records import unseal
from game.japanese.memory import Card
from game.story.daily import HELPED, MISSED, RIGHT

_LATEST = 2**37  # Seconds since 1970: some four thousand years.
_LONGEST = 2000  # Characters.
_FARTHEST = 1e6
_ID = re.compile("[a-z0-9][a-z0-9-]{0,99}")
_UNPRINTABLE = re.compile("[\0\ud800-\udfff]")


def read_save_file(name: str, data: bytes) -> Profile:
    opened = unseal(data.decode("utf-8-sig", errors="replace"))
    if opened is None:
        raise ContentError(name, "it is damaged, or is not a saved game")
    if opened[0] > SAVE_VERSION:
        raise ContentError(name, "it is from a newer release of the game")
    try:
        profile = Profile.from_data(opened[1])
    except ContentError as error:
        raise ContentError(name, f"it is not a saved game ({error.cause})") from error
    for place, sound in _checks(profile):
        if not sound:
            raise ContentError(name, f"it is not a saved game (the game never writes such {place})")
    return profile


def _checks(profile: Profile) -> Iterator[tuple[str, bool]]:
    story, memory, arcade = profile.story, profile.memory, profile.arcade
    yield "places", len(story.position or "xy") == 2 and story.step >= 0
    yield "places", all(abs(side) < _FARTHEST for side in story.position or ())
    yield "names", _texts(story.town, story.node, *story.variables, *memory.met, *profile.words)
    for value in story.variables.values():
        yield "variables", _counts(value) or bool(_ID.fullmatch(str(value)))
    yield "meetings", all(_counts(at) and _texts(*lines) for at, *lines in memory.met.values())
    for cards in (memory.recognising, memory.producing):
        yield "reviews", cards.keys() <= memory.met.keys() and all(map(_is_card, cards.values()))
    yield "days", all(map(_is_day, [*memory.history, *profile.daily]))
    yield "totals", _counts(*memory.history.values())
    for marks in profile.daily.values():
        yield "marks", _texts(marks) and set(marks) <= {RIGHT, HELPED, MISSED}
    for row in profile.words.values():
        yield "words", isinstance(row, tuple) and len(row) == 2 and _texts(*row) and all(row)
    bests = [best for levels in arcade.bests.values() for best in levels.values()]
    yield "scores", _counts(arcade.high_score) and all(_counts(b.score, b.ticks) for b in bests)
    yield "names", _texts(arcade.hero, arcade.high_hero, arcade.reached, *arcade.explained)


def _texts(*values: object) -> bool:
    return all(
        isinstance(value, str) and len(value) <= _LONGEST and not _UNPRINTABLE.search(value)
        for value in values
    )


def _counts(*values: object) -> bool:
    return all(isinstance(value, int) and 0 <= value < _LATEST for value in values)


def _is_card(card: Card) -> bool:
    measures = card.stability, card.difficulty
    return (
        (card.state == 2 if card.step is None else card.state in (1, 3) and _counts(card.step))
        and _counts(card.due, card.last)
        and all(isinstance(each, int | float) and 0 < each < _FARTHEST for each in measures)
    )


def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
