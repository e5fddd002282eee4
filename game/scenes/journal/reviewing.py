"""What errands and practice share: making reviews, putting them and grading them."""

from collections.abc import Callable
from functools import partial

from game.engine.ui import Ui
from game.japanese.voice import word_clip_name
from game.japanese.words import Word
from game.scenes.context import Game
from game.scenes.talk.question import Question
from game.story import errands
from game.story.answers import Outcome
from game.story.reviews import Review, Reviewer


def is_audible(game: Game, word: Word) -> bool:
    return game.settings.voice > 0 and game.audio.has(word_clip_name(word))


def reviewer(game: Game) -> Reviewer:
    audible = partial(is_audible, game)
    return Reviewer(game.library.lexicon, game.library.grammar, game.tutor, game.chance, audible)


def next_errand(game: Game) -> list[Review]:
    skills, count = errands.wanted(game.profile.memory, game.profile.story.variables, game.now())
    return reviewer(game).round(skills, count) if count else []


def put(
    game: Game,
    ui: Ui,
    review: Review,
    answered: Callable[[Outcome], object],
    first_try: bool = True,
    leave: Callable[[], object] | None = None,
) -> Question:
    """The panel would credit every word in sight, so the grading is done here."""

    def grade(outcome: Outcome) -> None:
        peeked = question.answers.peeked or (question.line and question.line.peeked)
        if first_try and not peeked:
            skill = review.skill
            game.profile.memory.review(*skill, outcome.right, game.now())
            # A forgotten meaning says nothing against the word's characters.
            if outcome.right and review.word and review.spells_word:
                game.tutor.grade([review.word], producing=skill.producing, right=True)
        answered(outcome)
        game.save()

    question = Question(game, ui, review.ask, review.say, grade, first_try=False, leave=leave)
    return question
