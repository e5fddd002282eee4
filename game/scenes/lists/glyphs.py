"""Fetches the parts of the font that a list's kanji are in."""

from contextlib import suppress

from game.content.font_parts import FILE, part_of
from game.engine.ports import FetchError
from game.scenes.context import Game


async def fetch_glyphs(game: Game, text: str) -> None:
    borrowed = game.engine.canvas.typeface.borrowed
    parts = {kanji: part for kanji in set(text) - borrowed.keys() if (part := part_of(kanji))}
    if parts:
        await game.assets.fetch(*set(parts.values()))
        borrowed |= {kanji: game.root / part / FILE for kanji, part in parts.items()}
        game.engine.canvas.forget()


def want_glyphs(game: Game, text: str) -> None:
    """Without waiting: the kanji appear when they have come."""

    async def fetch() -> None:
        with suppress(FetchError):
            await fetch_glyphs(game, text)

    game.engine.spawn(fetch())
