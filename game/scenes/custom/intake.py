"""Every file that is dropped, picked, pasted, linked to or taken off the shelf comes here.

To take a new kind, add it to `kind_of` and `_opener`. An opener fetches what it needs, reads the
upload or raises ContentError, and returns what to do once the loading screen has gone.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from game.content.kinds import kind_of
from game.content.reading import ContentError
from game.content.uploads import Upload, read_link
from game.engine.ports import COMING, Received
from game.scenes.context import Game
from game.scenes.custom.refusal import Refusal
from game.scenes.lists.glyphs import want_glyphs
from game.scenes.loading import Loading

Then = Callable[[], object]
Opener = Callable[[Game, Upload], Awaitable[Then]]


async def _opener(game: Game, upload: Upload) -> Opener:
    match kind_of(upload.name):
        case "dungeon":
            from game.scenes.makers.dungeons import open_dungeon

            return open_dungeon
        case "drawing":
            await game.assets.fetch("libraries/svgelements")
            from game.scenes.makers.towns import open_town

            return open_town
        case "save":
            from game.scenes.profiles import open_profiles

            return open_profiles
        case "replay":
            from game.scenes.makers.dungeons import open_replay

            return open_replay
        case "table":
            cause = "dialogs and roles play from a checkout; `kotoba-keep check` validates them"
            raise ContentError(upload.name, cause)
        case "list":
            from game.scenes.lists.enter import open_list

            return open_list


def open_upload(game: Game, upload: Upload) -> None:
    async def read() -> Then:
        try:
            opener = await _opener(game, upload)
            return await opener(game, upload)
        except ContentError as error:
            return partial(refuse, game, str(error))

    want_glyphs(game, upload.name)
    game.stack.push(Loading.then_call(game, read))


def receive(game: Game, received: Received) -> None:
    if received == COMING:
        from game.scenes.lists.enter import get_ready

        game.engine.spawn(get_ready(game))
    elif received.trouble:
        refuse(game, f"{received.name}: {received.trouble}")
    else:
        open_upload(game, Upload(received.name, received.data))


def follow_link(game: Game, fragment: str) -> None:
    try:
        open_upload(game, read_link(fragment))
    except ContentError as error:
        refuse(game, str(error))


def refuse(game: Game, message: str) -> None:
    if isinstance(game.stack.top, Refusal):
        game.stack.pop()
    want_glyphs(game, message)
    game.stack.push(Refusal(game, message))
