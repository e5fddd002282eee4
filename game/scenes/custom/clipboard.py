"""Copying, with a word on how it went."""

from game.scenes.context import Game


def copy_text(game: Game, text: str) -> None:
    async def copy() -> None:
        worked = await game.engine.host.page.copy(text)
        game.notify("Copied." if worked else "The clipboard could not be reached.")

    game.engine.spawn(copy())
