"""Arriving in a town."""

import asyncio
from collections.abc import Callable
from functools import partial

from game.content.library import FOLDERS
from game.content.towns import load_town
from game.scenes.context import Game
from game.scenes.loading import Loading
from game.story.conversation import Conversation
from game.story.progress import Progress
from game.town.plan import Plan


def continue_story(game: Game, returning: bool = False) -> None:
    """Open the town that the save names, and whatever dialog was under way there."""
    progress = game.profile.story
    if progress.town not in game.library.places:
        progress.town, progress.position = Progress().town, None
    _open(game, progress.town, lambda plan: None, returning)


def travel(game: Game, town: str, spot: str, arrived: Callable[[], object]) -> None:
    def move(plan: Plan) -> None:
        progress, marker = game.profile.story, plan.markers.get(spot)
        progress.town, progress.position = town, (marker.x, marker.y) if marker else None
        arrived()

    _open(game, town, move)


def enter_keep(game: Game, floor: str, conversation: Conversation) -> None:
    """Play a floor that a dialog calls for. Winning carries the dialog on; leaving ends it."""
    from game.scenes.keep.enter import play_floor

    def won() -> None:
        conversation.advance()
        back_to_town()

    def left() -> None:
        conversation.begin("")
        back_to_town()

    def back_to_town() -> None:
        game.profile.story.room = 0
        game.save()
        continue_story(game)

    play_floor(game, floor, won, left)


def _open(game: Game, town: str, loaded: Callable[[Plan], object], returning: bool = False) -> None:
    async def prepare() -> Callable[[], None]:
        fetch = game.assets.fetch
        plan, _ = await asyncio.gather(load_town(game.library, town, fetch), fetch(*FOLDERS))
        return partial(show, plan)

    def show(plan: Plan) -> None:
        from game.scenes.town.world import World  # Which leads back here, through its dialogs.

        progress = game.profile.story
        loaded(plan)
        if town not in progress.visited:
            progress.visited.append(town)
        game.engine.canvas.forget()
        game.stack.reset(world := World(game, plan))
        if returning:
            world.welcome_back()

    game.engine.host.page.mark_place("story")
    game.stack.push(Loading.then_call(game, prepare))
