"""A player made of code, for tests and for balance. It fights as the dungeon's bot does."""

from collections.abc import Callable
from typing import NamedTuple

from game.dungeon.aiming import pick_target
from game.dungeon.bot import Bot
from game.dungeon.commands import FIRE, IDLE, POTION
from game.dungeon.events import HeroHurt, MonsterDied
from game.dungeon.geometry import NO_DIRECTION, TICKS_PER_SECOND, TILE, length
from game.dungeon.rng import Rng
from game.dungeon.world import Status
from game.story.keep.beats.spell import DONE
from game.story.keep.props import Place, Puzzle
from game.story.keep.reports import Graded
from game.story.keep.run import Run

Mind = Callable[[Puzzle, Rng], list[str]]
_THINKING = 2 * TICKS_PER_SECOND
_PATIENCE = 15 * 60 * TICKS_PER_SECOND
_MOST_DEATHS = 20


def knowing(puzzle: Puzzle, rng: Rng) -> list[str]:
    return puzzle.right


def guessing(puzzle: Puzzle, rng: Rng) -> list[str]:
    """After two misses it copies the correction, as even someone who cannot read would."""
    ways = [puzzle.right, *puzzle.wrong]
    return puzzle.right if puzzle.misses >= 2 else ways[rng.below(len(ways))]


class Result(NamedTuple):
    won: bool
    seconds: float
    hurt: float
    deaths: int
    slain: int
    right: int
    asked: int


def goal_of(run: Run) -> Place:
    """Where a player with nothing to choose should be: the way on, or near something to fight."""
    stage, dungeon = run.stage, run.dungeon
    x, y = stage.here
    foes = [e for e in (*dungeon.generators, *dungeon.monsters) if not e.shielded]
    places = sorted((length(e.x - x, e.y - y), e.x, e.y) for e in foes)
    if stage.goal or not places:
        return stage.goal or (x, y)
    far, *place = places[0]
    target = pick_target(dungeon, stage.hero, NO_DIRECTION)
    in_sight = target is not None and [target.x, target.y] == place
    return (x, y) if far < 2 * TILE and in_sight else (place[0], place[1])


def play(start: Callable[[int, int], Run], mind: Mind, seed: int = 0) -> Result:
    """`start` begins an attempt at a room, after so many falls."""
    run, player, rng = start(0, 0), _Player(mind), Rng(seed)
    steps = deaths = slain = 0
    hurt = owed = 0.0
    grades: list[bool] = []
    while not run.won and steps < _PATIENCE and deaths < _MOST_DEATHS:
        steps += 1
        grades += [report.right for report in run.advance() if isinstance(report, Graded)]
        player.think(run, rng)
        owed += run.pace
        if owed >= 1:
            owed -= 1
            events = run.dungeon.step(run.steer([player.command(run)]))
            run.hear(events)
            hurt += sum(event.amount for event in events if isinstance(event, HeroHurt))
            slain += sum(isinstance(event, MonsterDied) for event in events)
        if run.dungeon.status is Status.LOST:
            deaths += 1
            run, player = start(run.stage.room.number - 1, deaths), _Player(mind)
    return Result(run.won, steps / TICKS_PER_SECOND, hurt, deaths, slain, sum(grades), len(grades))


class _Player:
    def __init__(self, mind: Mind) -> None:
        self._mind, self._bot = mind, Bot()
        self._puzzle: Puzzle | None = None
        self._labels: list[str] = []
        self._ready = 0

    def think(self, run: Run, rng: Rng) -> None:
        stage = run.stage
        if stage.puzzle is not self._puzzle:
            self._puzzle, self._ready = stage.puzzle, stage.now + _THINKING
            self._labels = list(self._mind(stage.puzzle, rng)) if stage.puzzle else []
        if stage.now < self._ready or run.errand or not self._labels:
            return
        if stage.question:
            run.reply("".join(self._labels).removesuffix(DONE))
        elif choice := next((c for c in stage.choices if c.label == self._labels[0]), None):
            run.send(choice)
            self._labels.pop(0)

    def command(self, run: Run) -> int:
        if run.stage.puzzle:
            return FIRE if run.dungeon.monsters else IDLE
        if run.dungeon.tick % 10 == 0 or self._bot.goal is None:
            self._bot.goal = goal_of(run)
        command = self._bot.command(run.dungeon)
        return command if command & POTION or not run.dungeon.monsters else command | FIRE
