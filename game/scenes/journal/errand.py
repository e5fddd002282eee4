"""An errand: a neighbour asks for a few things, and whatever the player names appears."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from math import inf

from game.engine.ui import Ui
from game.japanese import markup
from game.japanese.words import Word
from game.scenes.context import Game
from game.scenes.journal.reviewing import put
from game.scenes.talk.cards import Aside
from game.scenes.talk.dialog import Dialog
from game.scenes.talk.director import Beat, Director
from game.scenes.town.stage import Stage
from game.story import errands
from game.story.answers import Outcome
from game.story.dialog import Act, Say
from game.story.references import Line
from game.story.reviews import Review
from game.story.speech import clip_for
from game.town.entities import Entity, Figure, Label, Position
from game.town.plan import Marker

_THING = "errand-thing"
_MOST_TRIES = 3  # Then the neighbour shows how, so that nobody is stuck.


class Errand(Dialog):
    def __init__(self, game: Game, stage: Stage, person: Entity, reviews: list[Review]) -> None:
        super().__init__(game, stage)
        self.director = _ErrandDirector(game, self.ui, stage, person, reviews)


class _ErrandDirector(Director):
    def __init__(
        self, game: Game, ui: Ui, stage: Stage, person: Entity, reviews: list[Review]
    ) -> None:
        super().__init__(game, ui, stage)
        self._person, self._speaker = person, game.library.cast[person.id]
        self._beats = self._run(reviews)

    def _beat_after(self, last: Beat) -> Beat | None:
        self._stage.hush()
        beat = next(self._beats, None)
        if beat is None:
            self._clear()
            self._stage.end_scene()
        return beat

    def _run(self, reviews: list[Review]) -> Iterator[Beat]:
        yield from self._remark(self._speaker.asks, "wave")
        earned = 0
        for review in reviews:
            wage = yield from self._favour(self._as_favour(review))
            if not wage:
                return
            earned += wage
        yield from self._remark(self._speaker.thanks, "bow")
        self._game.sound("coin")
        self._stage.play_effect("sparkle", self._stage.town.player.id)
        paid = f"{self._speaker.name} presses ¥{earned} into your hand."
        yield Beat(inf, Aside(self._game, self._ui, paid))

    def _favour(self, review: Review) -> Generator[Beat, None, int]:
        """Returns the wage, or nothing if the player walks away."""
        for attempt in range(_MOST_TRIES):
            outcome = yield from self._put(review, attempt == 0)
            if outcome is None:
                return 0
            self.correction = outcome.correction
            if outcome.right:
                break
            self._conjure(self._named(review, outcome))
            yield from self._remark(self._speaker.oops, "shock")
        variables, now = self._stage.progress.variables, self._game.now()
        wage = errands.settle(variables, now, first_try=attempt == 0)
        self._game.save()
        self._conjure(review.word)
        self._act("happy")
        yield Beat(1.3)
        self.correction = None
        self._clear()
        return wage

    def _put(self, review: Review, first_try: bool) -> Generator[Beat, None, Outcome | None]:
        beat, outcomes = Beat(inf), []

        def end(outcome: Outcome | None = None) -> None:
            outcomes.append(outcome)
            beat.ended = True

        if review.skill.producing and review.ask.picture:
            self._stage.direct(Act(self._person.id, think=review.ask.picture))
        beat.panel = put(self._game, self._ui, review, end, first_try, end)
        yield beat
        return outcomes[0]

    def _as_favour(self, review: Review) -> Review:
        name, ask, say = self._speaker.name, review.ask, review.say
        if say:
            pictured = review.word and review.word.picture
            wish = "asks you for something" if say.listen else "hands you a note"
            cue = (
                f"{name} {wish}. Fetch it." if pictured else f"{name} has forgotten what it means."
            )
            say = replace(say, who=self._person.id)
        elif ask.frame:
            cue = f"Mend the tag on {name}'s {ask.cue}." if ask.picture else f"Mend it: {ask.cue}"
        elif ask.picture:
            cue = f"Write the tag, and {name} will have it: {ask.cue}"
        else:
            cue = f"{name} is lost for words. Help to say: {ask.cue}"
        return review._replace(ask=replace(ask, cue=cue), say=say)

    def _named(self, review: Review, outcome: Outcome) -> Word | None:
        """The word that a wrong answer happens to be."""
        lexicon = self._game.library.lexicon
        if review.ask.kind == "pick" and outcome.answer:
            return lexicon[outcome.answer.text]
        said = markup.plain(outcome.correction.said) if outcome.correction else ""
        return next((w for w in lexicon.words.values() if w.reading == said and w.picture), None)

    def _conjure(self, word: Word | None) -> None:
        """A thing becomes whatever its label says."""
        self._clear()
        game, town = self._game, self._stage.town
        sentence = game.library.lexicon.sentence_of(word) if word else None
        game.audio.speak(clip_for(self._person.id, sentence) if sentence else None)
        if not (word and sentence and word.picture):
            return
        (x, y), (other_x, other_y) = self._person.position.point, town.player.position.point
        x, y = (x + other_x) / 2, max(y, other_y) + 46
        town.entities[_THING] = Entity(
            _THING,
            Position(x, y),
            Marker("spots", x, y),
            Figure(f"words/{word.picture}", size=0.9),
            changed_at=town.clock,
            label=Label(sentence.source, word.meaning, "below"),
        )
        game.sound("pop")
        self._stage.play_effect("puff", _THING)

    def _clear(self) -> None:
        self._stage.town.entities.pop(_THING, None)

    def _remark(self, line: Line | None, pose: str) -> Iterator[Beat]:
        if line:
            self._act(pose)
            yield Beat(inf, self._line(Say(self._person.id, line.say, line.en)))

    def _act(self, pose: str) -> None:
        if self._person.figure and self._person.figure.pose == "idle":
            self._stage.direct(Act(self._person.id, pose=pose))
