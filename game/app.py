"""Wires a host, the engine and the first scene together."""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import pygame

from game.content.font_parts import FILE, FOLDER, STORY_KANJI, is_ideograph
from game.content.reading import ContentError
from game.engine.art import Art
from game.engine.bindings import Bindings
from game.engine.crash import crash_report
from game.engine.fonts import Typeface
from game.engine.loop import Engine
from game.engine.ports import Host
from game.engine.ui import Theme
from game.scenes import routes
from game.scenes.context import Game
from game.view.palette import INK, NIGHT, PAPER

IN_BROWSER = sys.platform == "emscripten"
_OUTDATED = "A new version is ready. Choose Settings, then Offline, to update."


def pick_host(options: Mapping[str, str]) -> Host:
    if IN_BROWSER:
        from game.host import browser

        return browser.make_host()
    from game.host import desktop

    return desktop.make_host(options)


async def start(host: Host) -> Game:
    """The game, with its save loaded and its first scene ready to draw."""
    assets = host.assets.root / "assets"
    theme = Theme(
        background=NIGHT,
        text=INK,
        text_on=dict.fromkeys(("primary", "right", "dark", "night"), PAPER),
        feedback=lambda cue: host.audio.effect(f"sound/ui-{cue}", 0.6),
    )
    bindings = Bindings(assets / "keys.toml", "browser" if IN_BROWSER else "desktop")
    root = host.assets.root
    font = Typeface(root / FOLDER / FILE, root / STORY_KANJI / FILE, is_ideograph)
    game = Game(Engine(host, "Kotoba Keep", bindings, Art(assets / "art"), font, theme))
    await game.load()
    game.engine.receive = partial(routes.receive, game)
    routes.follow_options(game, host.page.options)
    if host.offline:
        host.offline.start(partial(game.notify, _OUTDATED))
    return game


async def main(
    options: Mapping[str, str] | None = None,
    screenshot: Path | None = None,
    file: Path | None = None,
) -> None:
    host, game = pick_host(options or {}), None
    try:
        game = await start(host)
        if file:
            routes.play_file(game, file)
        if screenshot:
            await _save_first_frame(game.engine, screenshot)
        else:
            await game.engine.run()
    except Exception as error:
        # Nothing new is saved, since the fault may have left the game half changed.
        if game:
            await game.engine.tasks.finish()
        if IN_BROWSER or not isinstance(error, ContentError):  # The command line explains those.
            host.page.crashed(crash_report(error, game.stack.scenes if game else []))
        raise


async def _save_first_frame(engine: Engine, file: Path) -> None:
    await engine.host.frames.run(
        lambda now: engine.frame(now) and engine.stack.top.name == "loading"
    )
    try:
        pygame.image.save(engine.screenshot(), file)
    except (OSError, pygame.error) as error:
        raise ContentError(file, f"cannot be written ({error})") from error
