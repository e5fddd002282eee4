"""What outlasts a fall: the checkpoint, the party, and what the floor has asked so far."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import cached_property

from game.dungeon.options import Member
from game.japanese.words import Word
from game.scenes.context import Game
from game.story.dialog import Say
from game.story.keep.beats.prize import POWER, grant_powers
from game.story.keep.deck import Deck
from game.story.keep.plan import Keep
from game.story.keep.reports import Graded
from game.story.keep.run import Run
from game.story.progress import HERO, Progress


class Visit:
    def __init__(
        self,
        game: Game,
        keep: Keep,
        progress: Progress,
        won: Callable[[], None],
        left: Callable[[], None],
    ) -> None:
        self.game, self.keep, self.progress = game, keep, progress
        self.practice = progress is not game.profile.story
        self.leave, self._won = left, won
        hero = str(progress.variables.get(HERO))
        self._falls = 0
        self._party = [Member(hero if hero in keep.stats.heroes else "warrior")]
        words = game.shuffled([keep.lexicon[word] for word in keep.floor.words])
        self._deck = Deck(game.tutor.weakest(words))

    @classmethod
    def for_practice(
        cls, game: Game, keep: Keep, over: Callable[[], None], room: int = 0
    ) -> "Visit":
        return cls(game, keep, replace(deepcopy(game.profile.story), room=room), over, over)

    @cached_property
    def powers(self) -> list[Word]:
        held = (name[len(POWER) :] for name in self.progress.variables if name.startswith(POWER))
        return [self.keep.lexicon[word] for word in held if word in self.keep.lexicon.words]

    def attempt(self) -> Run:
        room = self.progress.room if 0 <= self.progress.room < len(self.keep.rooms) else 0
        seed = self.game.chance.randrange(2**29)
        return Run(self.keep, self._party, self._deck, room, seed, self._falls)

    def fall(self, run: Run) -> None:
        self._party, self._falls = run.regroup(), self._falls + 1

    def reach(self, room: int) -> None:
        self.progress.room = room
        self._save()

    def grade(self, graded: Graded) -> None:
        if not self.practice:
            words, producing, right, aided = graded
            self.game.tutor.grade(words, producing=producing, right=right, aided=aided)
            self._save()

    def hear(self, say: Say) -> None:
        if not self.practice:
            met = self.game.profile.memory.met
            before = len(met)
            self.game.tutor.meet(self.keep.lexicon.parse(say.say), say.en)
            if len(met) > before:
                self._save()

    def win(self) -> None:
        grant_powers(self.keep.floor, self.progress.variables)
        self._won()

    def _save(self) -> None:
        if not self.practice:
            self.game.save()
