"""Skips to a chapter, leaving the story and the journal as if all before it had been played."""

import asyncio
from copy import deepcopy

from game.content.floors import FOLDER, read_floor
from game.scenes.context import Game
from game.scenes.loading import Loading
from game.scenes.town.travel import continue_story
from game.story import dialog
from game.story.conditions import count
from game.story.keep.beats.prize import grant_powers
from game.story.progress import PURSE
from game.story.speech import read_label
from game.story.walkthrough import skip_to

_STEPS_A_FRAME = 60


def skip_ahead(game: Game, chapter: int) -> None:
    library, tutor = game.library, game.tutor

    async def catch_up() -> None:
        await game.assets.fetch(FOLDER, *(f"levels/{town}" for town in library.places))
        # On a copy, so that closing the page halfway leaves the story where it was.
        progress, met_before = deepcopy(game.profile.story), len(tutor.memory.met)
        for done, step in enumerate(skip_to(library, progress, chapter)):
            match step:
                case dialog.Say(say=text, en=english):
                    tutor.meet(read_label(library.lexicon, text), english)
                case dialog.TeachKana(characters, word):
                    tutor.teach_characters(characters.split(), library.lexicon[word])
                case dialog.Note(point):
                    tutor.teach_grammar(point)
                case dialog.Floor(floor):
                    grant_powers(
                        read_floor(game.root / FOLDER / f"{floor}.toml"), progress.variables
                    )
            if done % _STEPS_A_FRAME == 0:
                await asyncio.sleep(0)
        progress.town, progress.position = library.chapters[str(chapter)].town, None
        # The skipped shopping is free.
        purses = (count(story.variables, PURSE) for story in (progress, game.profile.story))
        progress.variables[PURSE] = max(purses)
        game.profile.story = progress
        tutor.spread_skipped(met_before)
        game.save()

    game.stack.push(Loading(game, catch_up, lambda: continue_story(game)))
