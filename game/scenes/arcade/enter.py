"""The ways into Arcade: the menu, a link, or a file."""

from collections.abc import Mapping
from pathlib import Path

from game.content.arcade import Stage
from game.content.level import read_level
from game.content.replay import read_replay
from game.dungeon.arena import MOST_MONSTERS
from game.scenes.arcade.arena import Arena
from game.scenes.arcade.menu import ArcadeMenu
from game.scenes.arcade.session import SEEDS, Session
from game.scenes.context import Game


class _WrongOptionError(Exception):
    """The message is for the player."""


def follow_link(game: Game, options: Mapping[str, str]) -> None:
    """Open the menu, a level or the benchmark. A wrong value gets a message instead."""
    session = Session(game)
    try:
        hero = options.get("hero", session.save.hero)
        if hero not in session.stats.heroes:
            heroes = ", ".join(session.stats.heroes)
            raise _WrongOptionError(f"There is no hero called “{hero[:30]}”. Try {heroes}.")
        session.party.pick(hero)
        if "seed" in options:
            session.seed = _number(options, "seed", 2**64) % SEEDS
        if "bench" in options:
            game.stack.reset(Arena(session, _number(options, "bench", MOST_MONSTERS)))
        elif "level" in options:
            stage = session.stage(options["level"])
            if stage is None:
                raise _WrongOptionError(f"There is no level called “{options['level'][:30]}”.")
            session.at_once = True
            session.open(lambda: session.play(stage))
        else:
            session.open(lambda: game.stack.reset(ArcadeMenu(session)))
    except _WrongOptionError as error:
        game.notify(str(error))


def open_file(game: Game, file: Path) -> None:
    """Play a level picture or watch a replay, or raise ContentError.

    A replay of a player's own level needs that picture beside it.
    """
    session = Session(game)
    if file.suffix.lower() != ".json":
        session.custom = read_level(file)
        if session.custom.warnings:
            game.notify(f"{file.name}: {session.custom.warnings[0]}")
        session.play(Stage(file.stem, file.stem[:30]))
        return
    replay = read_replay(file, session.stats)
    stage = session.stage(replay.level) or Stage(replay.level, replay.level[:30])
    if stage not in session.stages:
        session.custom = read_level(file.parent / f"{Path(replay.level).name}.png")
    session.open(lambda: session.watch(stage, replay))


def _number(options: Mapping[str, str], name: str, most: int) -> int:
    text = options[name]
    if not (text.isdecimal() and len(text) <= len(str(most)) and int(text) <= most):
        limit = f" from 0 to {most:,}" if name == "bench" else ""
        raise _WrongOptionError(
            f"“{text[:30]}” will not do for {name}: give a whole number{limit}."
        )
    return int(text)
