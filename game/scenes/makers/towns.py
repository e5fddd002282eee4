"""The way in for a town drawing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.checks.names import Names
from game.checks.towns import drawing_warnings, inspect_town
from game.content.library import FOLDERS
from game.content.reading import ContentError
from game.content.town_svg.drawing import read_drawing
from game.content.town_svg.props import linked_art
from game.content.towns import art_folders
from game.content.uploads import Upload
from game.scenes.context import Game
from game.scenes.custom.shelf import shelve
from game.scenes.loading import Loading
from game.scenes.makers.proof import Proof
from game.scenes.makers.visit import Visit
from game.story.stand_ins import SHELVES
from game.town.plan import Plan
from game.view.makers.plan import draw_plan

_NEEDS = (*FOLDERS, *(f"assets/art/{shelf}" for shelf in SHELVES))


async def open_town(game: Game, upload: Upload) -> Callable[[], object]:
    """A link skips the proof."""
    with upload.on_disk() as file:
        drawing = read_drawing(file)
        await game.assets.fetch(*_NEEDS, *art_folders(linked_art(drawing)))
        plan, findings = inspect_town(drawing, Names(game.root))
    shelve(game, upload)
    walk = partial(_walk, game, upload.title, plan)
    if upload.seed is not None:
        return walk
    notes = [
        ": ".join(filter(None, (place, cause))) for _, place, cause in drawing_warnings(findings)
    ]
    about = (
        "You can walk where it is bright. "
        f"Stand-ins play its markers ({len(plan.markers) - 1}), and your story is left as it is."
    )
    return Proof(game, upload, partial(draw_plan, plan), about, notes, walk).show


def open_file(game: Game, file: Path) -> None:
    """Walk a town from the command line, or raise ContentError."""
    plan, findings = inspect_town(read_drawing(file), Names(game.root))
    if findings.errors:
        fault = findings.errors[0]
        raise ContentError(fault.file, fault.cause, fault.place)
    fetch = partial(game.assets.fetch, *_NEEDS)
    game.stack.push(Loading(game, fetch, partial(_walk, game, file.stem, plan)))


def _walk(game: Game, title: str, plan: Plan) -> None:
    game.engine.canvas.forget()
    game.stack.reset(Visit(game, title, plan))
