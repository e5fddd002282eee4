"""The ways into a floor: from the story, and for practice."""

from collections.abc import Callable
from functools import partial

from game.content.floors import FOLDER, floor_ids, read_keep
from game.content.library import FOLDERS
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.keep.floor import FloorScene
from game.scenes.keep.visit import Visit
from game.scenes.loading import Loading


def play_floor(
    game: Game, floor_id: str, won: Callable[[], None], left: Callable[[], None]
) -> None:
    """Resume at the saved room. `won` or `left` is called when the visit is over."""

    def begin() -> None:
        keep = read_keep(game.root, floor_id, game.library.lexicon)
        _open(Visit(game, keep, game.profile.story, won, left))

    _fetch(game, begin)


def practise_floor(game: Game, floor_id: str, room: str = "1") -> None:
    """Play from a room, counted from 1, and leave the saved game as it is."""

    def begin() -> None:
        known = floor_ids(game.root)
        if floor_id in known:
            keep = read_keep(game.root, floor_id, game.library.lexicon)
            rooms = [str(number + 1) for number in range(len(keep.rooms))]
            if room not in rooms:
                game.notify(f"This floor has rooms 1 to {len(rooms)}. Here is the first.")
            first = rooms.index(room) if room in rooms else 0
            _open(Visit.for_practice(game, keep, partial(routes.show_title, game), first))
        else:
            routes.show_title(game)
            game.notify(f"There is no floor called “{floor_id[:30]}”. Try {', '.join(known)}.")

    game.engine.host.page.mark_place("story", floor_id)
    _fetch(game, begin)


def _fetch(game: Game, then: Callable[[], None]) -> None:
    game.stack.push(Loading(game, lambda: game.assets.fetch(FOLDER, *FOLDERS), then))


def _open(visit: Visit) -> None:
    visit.game.engine.canvas.forget()
    visit.game.stack.reset(FloorScene(visit))
