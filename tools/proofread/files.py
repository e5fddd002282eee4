"""Each file passes `kotoba-keep check`, and the tables name only what exists."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path

from game.checks.files import check_file
from game.checks.findings import Fault
from game.checks.questions import are_confusable
from game.checks.towns import drawing_warnings
from game.content.floors import read_keep, read_spells
from game.content.reading import ContentError
from game.content.stats import read_stats
from game.japanese.lexicon import Lexicon, ParseError
from game.story.conditions import TESTS, terms
from game.story.geography import way_to
from game.story.keep.beats.boss import BossFight
from game.story.keep.beats.gate import WordGate
from game.story.keep.plan import Beat
from game.story.speech import read_label
from tools.proofread.content import Content

_CHECKED = ("assets/art/**/*.svg", "assets/art/poses/*.toml", "assets/dialogs/*", "levels/*/*.svg")
_EXAMPLES = "levels/examples"


def file_faults(content: Content) -> Iterator[Fault]:
    """What is a warning in a player's file is a fault in ours."""
    for file in sorted(file for pattern in _CHECKED for file in content.root.glob(pattern)):
        try:
            findings = check_file(file, content)
        except ContentError as error:
            yield Fault(file, "", str(error).removeprefix(f"{file}: "))
        else:
            travels_alone = file.parent == content.root / _EXAMPLES
            yield from findings.errors
            yield from drawing_warnings(findings) if travels_alone else findings.warnings


def table_faults(content: Content) -> Iterator[Fault]:
    for word in content.library.lexicon.words.values():
        yield from (content.at_word(word, c) for c in content.missing("picture", word.picture))
    for file, place, causes in _rows(content):
        yield from (Fault(file, place, cause) for cause in causes)


def _rows(content: Content) -> Iterator[tuple[Path, str, Iterable[str]]]:
    library, table, missing = content.library, content.table_file, content.missing
    dungeon, spells = (content.root / "assets" / f"{name}.toml" for name in ("dungeon", "spells"))
    for name, speaker in library.cast.items():
        yield table("cast", name), name, missing("look", speaker.figure)
    for name, item in library.items.items():
        yield table("items", name), name, missing("word", item.word)
    for name, point in library.grammar.items():
        yield table("grammar", name), name, missing("word", *point.words)
    for name in library.places:
        yield table("places", name), name, _place_faults(content, name)
    for name, chapter in library.chapters.items():
        pictures = (moment.picture for moment in chapter.recap)
        yield (
            table("chapters", name),
            name,
            [*missing("town", chapter.town), *missing("look", *pictures)],
        )
    for name in read_stats(dungeon).monsters:
        yield dungeon, name, missing("look", f"keep/monster-{name}")
    for name, spell in read_spells(content.root).items():
        yield spells, name, [*missing("word", name), *missing("sound", spell.sound)]
    for name in library.quests:
        yield table("quests", name), name, _quest_faults(content, name)
    for file, thing, role in content.roles:
        # A state alone may pair a pose with a look that another state replaces.
        looks = {each.look for f, t, each in content.roles if (f, t) == (file, thing) and each.look}
        if looks and all(content.lacks_pose(look, role.pose) for look in looks):
            yield file, thing, [f"there is no pose “{role.pose}” for {', '.join(sorted(looks))}"]
    for name in content.floors:
        yield content.floor_file(name), "", _floor_faults(content, name)


def _place_faults(content: Content, name: str) -> Iterator[str]:
    library = content.library
    if within := library.places[name].within:
        yield from content.missing("town", within)
    elif name not in library.map:
        yield f"it needs a [map.{name}], to say where this district is"
    goals = (goal for goal, place in library.places.items() if place.within in ("", name))
    ways = {way_to(library.places, name, goal) for goal in goals if goal != name}
    for way in sorted(ways - library.script(name).things.keys()):
        yield f"it needs an exit called “{way}”"


def _quest_faults(content: Content, name: str) -> Iterator[str]:
    quest = content.library.quests[name]
    if quest.chapter and str(quest.chapter) not in content.library.chapters:
        yield f"the story has no chapter {quest.chapter}"
    try:
        list(terms(" ".join([quest.when, quest.done, *(s.when for s in quest.steps)]), TESTS))
    except ValueError as error:
        yield str(error)
    for step in quest.steps:
        if step.repeat and content.library.node(step.repeat) is None:
            yield f"there is no node “{step.repeat}”"
        if step.town not in content.library.places:
            yield from content.missing("town", step.town)
        elif step.target not in content.library.script(step.town).things:
            yield f"there is no thing “{step.target}” in {step.town}"


def _floor_faults(content: Content, name: str) -> Iterator[str]:
    lexicon = content.library.lexicon
    floor = read_keep(content.root, name, lexicon).floor
    yield from content.missing("theme", floor.theme)
    yield from content.missing("music", floor.music)
    yield from _gate_faults(floor.beats(), lexicon)
    # A floor deals its distractors from these words.
    for one, other in combinations(floor.words, 2):
        if are_confusable(lexicon[one], lexicon[other]):
            yield f"the words “{one}” and “{other}” could both be right"


def _gate_faults(beats: Iterable[Beat], lexicon: Lexicon) -> Iterator[str]:
    for beat in beats:
        if isinstance(beat, BossFight):
            yield from _gate_faults(beat.rounds, lexicon)
        elif isinstance(beat, WordGate):
            for tile in beat.tiles + beat.spare:
                try:
                    read_label(lexicon, tile)
                except ParseError as error:
                    yield f"the tile 「{tile}」 cannot be read: {error}"
