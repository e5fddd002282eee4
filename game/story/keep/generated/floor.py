"""A whole floor: its rooms from the seed alone, and what happens in them from the words too."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.dungeon.rng import Rng
from game.dungeon.stats import Stats
from game.japanese.lexicon import Lexicon
from game.story.keep.beats.fight import Fight
from game.story.keep.beats.prize import Prize
from game.story.keep.generated.layout import lay_out, shuffled
from game.story.keep.generated.tasks import Mood, Stock, Tasks
from game.story.keep.plan import Beat, Floor, Keep, Spell, Spoils
from game.story.keep.rooms import find_room

ROOMS = 8


@dataclass(frozen=True)
class Plans:
    rooms: dict[str, str]
    moods: list[Mood]


class Kit(NamedTuple):
    plans: Plans
    stats: Stats
    spells: Mapping[str, Spell]
    spoils: Spoils


def mood_of(plans: Plans, seed: int) -> tuple[Mood, str]:
    """With the floor's name. Neighbouring seeds, such as days, never share one."""
    turn, index = divmod(seed, len(plans.moods))
    mood = plans.moods[index]
    return mood, mood.names[turn % len(mood.names)]


def generate(kit: Kit, lexicon: Lexicon, stock: Stock, seed: int) -> Keep:
    rng = Rng(seed * 7919)
    level = lay_out(list(kit.plans.rooms.values()), ROOMS, rng)
    mood, name = mood_of(kit.plans, seed)
    ids = [word.id for word in stock.words]
    floor = Floor(name, mood.theme, mood.music, ids, rooms=_beats(Tasks(stock, mood), mood, rng))
    rooms = [find_room(level, number + 1) for number in range(ROOMS)]
    # A list may spell one of the story's words in its own way.
    words = Lexicon([*lexicon.words.values(), *stock.words], lexicon.kana.values())
    return Keep(floor, level, rooms, kit.stats, words, kit.spells, kit.spoils)


def _beats(tasks: Tasks, mood: Mood, rng: Rng) -> list[list[Beat]]:
    """Recognising comes before recalling. Where a task is not possible, boxes stand in."""
    swarm, brute, sniper = mood.swarm, mood.brute, mood.sniper
    skirmish = Fight([f"{swarm}*14", f"{swarm}*20 {sniper}*2"], reward="gold food1")
    ambush = Fight([f"{swarm}*26 {brute}*6"], reward="gold potion")
    siege = Fight([f"{swarm}*30 {sniper}*4", f"{brute}*12 {swarm}*16"], mood.nest, "fan", "health")
    finale = Fight([f"big-oni {swarm}*36 {sniper}*3"], gift="potion")
    early = shuffled([[tasks.ward], [tasks.listen, tasks.listen]], rng)
    late = shuffled([[tasks.gate, tasks.boxes], [tasks.spell, tasks.gate]], rng)
    again = shuffled([[tasks.listen, tasks.boxes], [tasks.ward, tasks.spell]], rng)
    asked = [[tasks.boxes, tasks.boxes], *early, *late, *again, [tasks.spell, tasks.giant]]
    rooms = [
        [beat for task in room if (beat := task() or tasks.boxes() or tasks.spell())]
        for room in asked
    ]
    rooms[0].insert(0, skirmish)
    rooms[2].append(ambush)
    rooms[3].insert(1, siege)
    rooms[5].append(ambush)
    rooms[-1] = [finale, *rooms[-1], Prize("keep/treasure-gold")]
    return rooms
