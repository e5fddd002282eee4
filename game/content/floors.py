"""Reads the keep's floors: levels/keep/FLOOR.toml and .png, with the tables that they lean on."""

from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from game.content.level import read_level
from game.content.reading import ContentError, read_toml, structure
from game.content.stats import read_stats
from game.dungeon.stats import Stats
from game.japanese.lexicon import Lexicon
from game.story.keep.beats import BEATS
from game.story.keep.beats.boss import BossFight
from game.story.keep.generated.floor import Kit, Plans
from game.story.keep.hordes import muster
from game.story.keep.magic import EFFECTS
from game.story.keep.plan import Beat, Floor, Keep, Spell, Spoils, unknown
from game.story.keep.rooms import find_room

FOLDER = "levels/keep"
KIT_FOLDER = "levels/generated"


def floor_ids(root: Path) -> list[str]:
    return sorted(file.stem for file in (root / FOLDER).glob("*.toml"))


def read_floor(file: Path) -> Floor:
    table = read_toml(file)
    named = table.pop("beats", {})

    def beat(entry: object, place: str) -> Beat:
        if isinstance(entry, str) and entry in named:
            entry, place = named[entry], f"beats.{entry}"
        if not isinstance(entry, dict):
            raise ContentError(file, f"{entry!r} is neither a beat nor one of [beats]", place)
        keys: dict[str, Any] = dict(entry)
        kind = str(keys.pop("do", ""))
        if kind not in BEATS:
            raise ContentError(file, f"`do` must be one of {', '.join(BEATS)}", place)
        rounds = keys.pop("rounds", []) if BEATS[kind] is BossFight else []
        built = structure(BEATS[kind], keys, file, place)
        if isinstance(built, BossFight):
            return replace(built, rounds=[beat(each, place) for each in rounds])
        return built

    rooms = [
        [beat(entry, f"room {number}") for entry in room.get("beats", [])]
        for number, room in enumerate(table.pop("rooms", []), 1)
    ]
    if not (rooms and table.get("words")):
        raise ContentError(file, "a floor needs `words` and [[rooms]]")
    return replace(structure(Floor, table, file), rooms=rooms)


def read_keep(root: Path, floor_id: str, lexicon: Lexicon) -> Keep:
    file = root / FOLDER / f"{floor_id}.toml"
    floor, level = read_floor(file), read_level(file.with_suffix(".png"))
    stats = read_stats(root / "assets" / "dungeon.toml")
    for cause in unknown("word", floor.words, lexicon.words):
        raise ContentError(file, cause, "words")
    rooms = []
    for number, beats in enumerate(floor.rooms, 1):
        try:
            rooms.append(find_room(level, number))
            for beat in beats:
                _check(beat, stats, lexicon)
        except ValueError as error:
            raise ContentError(file, str(error), f"room {number}") from error
    return Keep(floor, level, rooms, stats, lexicon, read_spells(root), _read_spoils(root))


def read_kit(root: Path) -> Kit:
    file, stats = root / KIT_FOLDER / "kit.toml", read_stats(root / "assets" / "dungeon.toml")
    return Kit(
        structure(Plans, read_toml(file), file), stats, read_spells(root), _read_spoils(root)
    )


def _read_spoils(root: Path) -> Spoils:
    file = root / "assets" / "spoils.toml"
    return structure(Spoils, read_toml(file), file)


def read_spells(root: Path) -> dict[str, Spell]:
    file = root / "assets" / "spells.toml"
    spells = {word: structure(Spell, row, file, word) for word, row in read_toml(file).items()}
    for word, spell in spells.items():
        for cause in unknown("effect", [spell.effect], EFFECTS):
            raise ContentError(file, cause, word)
    return spells


def _check(beat: Beat, stats: Stats, lexicon: Lexicon) -> None:
    kinds = muster(" ".join(beat.hordes()))
    for cause in chain(
        unknown("monster", kinds, stats.monsters),
        unknown("word", beat.word_ids(), lexicon.words),
        beat.faults(stats),
    ):
        raise ValueError(cause)
    for line in beat.lines():
        lexicon.parse(line.say)
