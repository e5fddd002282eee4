"""The way in for a dungeon picture."""

import io
from collections.abc import Callable
from functools import partial

import pygame

from game.content.arcade import Stage
from game.content.level import Sketch, read_sketch
from game.content.reading import ContentError
from game.content.replay import read_replay
from game.content.uploads import Upload
from game.dungeon.level import Level
from game.scenes.arcade.session import SEEDS, Session
from game.scenes.context import Game
from game.scenes.custom.shelf import shelve
from game.scenes.makers.colours import show_colours
from game.scenes.makers.proof import Proof
from game.view.makers.sketch import draw_sketch

_COUNTED = ("monster", "generator", "treasure", "exit")


async def open_dungeon(game: Game, upload: Upload) -> Callable[[], object]:
    """A link skips the proof."""
    with upload.on_disk() as file:
        sketch = read_sketch(file)
    play = None
    if sketch.level:
        shelve(game, upload)
        play = partial(_play, game, upload, sketch.level)
        if upload.seed is not None:
            return play
    notes = [slip.message for slip in sketch.slips]
    picture = partial(draw_sketch, sketch, hash(upload.data))
    key = "Colours", partial(show_colours, game)
    return Proof(game, _bare(upload, sketch), picture, _about(sketch), notes, play, key).show


async def open_replay(game: Game, upload: Upload) -> Callable[[], object]:
    session = Session(game)
    with upload.on_disk() as file:
        replay = read_replay(file, session.stats)
    if (stage := session.stage(replay.level)) is None:
        cause = "its level is a player's own; keep the PNG beside it and use `kotoba-keep play`"
        raise ContentError(upload.name, cause)
    return partial(session.open, partial(session.watch, stage, replay))


def _play(game: Game, upload: Upload, level: Level) -> None:
    session = Session(game)
    session.custom = level
    session.seed = None if upload.seed is None else upload.seed % SEEDS
    session.open(lambda: session.play(Stage(level.name, upload.title[:30])))


def _bare(upload: Upload, sketch: Sketch) -> Upload:
    """Without what a paint program adds, which would make a link too long for a QR code."""
    saved = io.BytesIO()
    pygame.image.save(sketch.picture(), saved, "level.png")
    return upload._replace(data=min(upload.data, saved.getvalue(), key=len))


def _about(sketch: Sketch) -> str:
    size = f"{sketch.width} by {len(sketch.colours) // sketch.width} tiles"
    counts = {family: len(sketch.level.find(family)) for family in _COUNTED if sketch.level}
    return ", ".join([size, *(f"{n} {family}{'s' * (n != 1)}" for family, n in counts.items())])
