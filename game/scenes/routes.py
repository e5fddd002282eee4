"""The ways into each part of the game.

Scenes are imported on the way in, so that the title screen waits for none of the others.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path

from game.content.reading import ContentError
from game.engine.ports import Received
from game.scenes.context import Game

_STORY_PARTS = (
    *("japanese.lexicon", "story.dialog", "town.town", "content.library", "story.tutor"),
    *("view.town.scenery", "scenes.talk.question", "scenes.talk.dialog", "scenes.town.world"),
)


def show_title(game: Game) -> None:
    from game.scenes.title import Title

    game.stack.reset(Title(game))


def warm_up(game: Game) -> Iterator[object]:
    """Start on the story's code while the title is being read, a short stretch at a time."""
    for part in _STORY_PARTS:
        yield import_module(f"game.{part}")
    yield from game.engine.art.read_rigs()


def play_story(game: Game) -> None:
    from game.scenes.town.travel import continue_story

    continue_story(game, returning=True)


def play_arcade(game: Game, options: Mapping[str, str] | None = None) -> None:
    from game.scenes.arcade.enter import follow_link

    follow_link(game, options or {})


def play_file(game: Game, file: Path) -> None:
    """Raises ContentError if the file cannot be used."""
    from game.content.kinds import kind_of
    from game.content.uploads import read_upload
    from game.scenes.custom.intake import open_upload

    match kind_of(str(file)):
        case "drawing":
            from game.scenes.makers import towns

            towns.open_file(game, file)
        case "dungeon" | "replay":
            from game.scenes.arcade.enter import open_file

            open_file(game, file)
        case "list":
            from game.content.word_lists.entries import read_word_list

            upload = read_upload(file)
            read_word_list(upload, game.engine.host.page.options.get("encoding", "utf-8"))
            open_upload(game, upload)
        case "save":
            from game.content.save_file import read_save_file

            upload = read_upload(file)
            read_save_file(upload.name, upload.data)
            open_upload(game, upload)
        case "table":
            raise ContentError(file, "not a level, town, list or replay; try `kotoba-keep check`")


def play_daily(game: Game, seed: str | None = None) -> None:
    from game.scenes.daily import show_daily

    show_daily(game, seed)


def show_custom(game: Game) -> None:
    from game.scenes.custom import menu

    menu.show_custom(game)


def receive(game: Game, received: Received) -> None:
    from game.scenes.custom import intake

    intake.receive(game, received)


def show_journal(game: Game) -> None:
    from game.scenes.journal.book import Journal

    game.stack.push(Journal(game))


def show_map(game: Game) -> None:
    from game.scenes.journal.town_map import TownMap
    from game.scenes.loading import Loading
    from game.view.journal.town_map import FOLDER

    fetch = partial(game.assets.fetch, FOLDER)
    game.stack.push(Loading(game, fetch, lambda: game.stack.push(TownMap(game))))


def show_profiles(game: Game) -> None:
    from game.scenes.loading import Loading
    from game.scenes.profiles import open_profiles

    game.stack.push(Loading.then_call(game, partial(open_profiles, game)))


def catch_up(game: Game, reload: Callable[[], Awaitable[None]]) -> None:
    """Another tab has played on. Its progress stands, and this one starts again from there."""
    from game.scenes.loading import Loading

    game.notify("You have played on in another tab or window. This one has caught up with it.")
    game.stack.reset(Loading(game, reload, partial(show_title, game)))


def show_settings(game: Game) -> None:
    from game.scenes.settings import SettingsMenu

    game.stack.push(SettingsMenu(game))


def show_offline(game: Game) -> None:
    from game.scenes.offline import OfflineMenu

    game.stack.push(OfflineMenu(game, game.download))


def update(game: Game) -> None:
    """Start again in the newest release, once the save is safe."""

    async def restart() -> None:
        await game.engine.tasks.finish()
        if offline := game.engine.host.offline:
            offline.restart()

    game.engine.spawn(restart())


def show_help(game: Game, topic: str = "") -> None:
    from game.scenes.help import Help

    game.stack.push(Help(game, topic))


def follow_options(game: Game, options: Mapping[str, str]) -> None:
    """Open what the address or command line asks for. A wrong value gets a message and the menu."""
    show_title(game)
    game.engine.show_meter = "fps" in options
    game.engine.debugging = "debug" in options
    mode = options.get("mode")
    if "=" in (fragment := game.engine.host.page.fragment):
        from game.scenes.custom.intake import follow_link

        follow_link(game, fragment)
    elif mode == "arcade" or (mode is None and options.keys() & {"bench", "level", "hero", "seed"}):
        play_arcade(game, options)
    elif mode == "story" and "level" in options:
        from game.scenes.keep.enter import practise_floor

        practise_floor(game, options["level"], options.get("room", "1"))
    elif mode == "story":
        play_story(game)
    elif mode == "daily":
        play_daily(game, options.get("seed"))
    elif mode is not None:
        game.notify(f"There is no mode called “{mode[:30]}”. Try story, daily or arcade.")
