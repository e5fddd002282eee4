"""A player at the level of the rules, who notes whatever the story asks of them too soon."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from game.japanese import markup
from game.japanese.kana import is_kana, syllables
from game.japanese.kana_patterns import follows_from
from game.story import dialog
from game.story.answers import tiles_for
from game.story.dialog import GAP, SPOKEN_KINDS, Ask, Say, Step
from game.story.keep.beats.boss import BossFight
from game.story.keep.beats.gate import WordGate
from game.story.keep.plan import Beat
from game.story.progress import Progress
from tools.proofread.content import Content

MOST_NEW_WORDS = 2


@dataclass
class Learner:
    content: Content
    progress: Progress = field(default_factory=Progress)
    words: frozenset[str] = frozenset()
    kana: frozenset[str] = frozenset()

    def copy(self) -> "Learner":
        variables = dict(self.progress.variables)
        return replace(self, progress=replace(self.progress, variables=variables, visited=[]))

    def glance(self, text: str) -> Iterator[str]:
        """A line that is on show, but may not be studied."""
        if len(new := self.content.words_in(text) - self.words) > MOST_NEW_WORDS:
            yield f"「{text}」 has {len(new)} new words: {', '.join(sorted(new))}"

    def hear(self, text: str) -> Iterator[str]:
        yield from self.glance(text)
        self._meet(self.content.words_in(text))

    def watch(self, step: Step) -> Iterator[str]:
        content = self.content
        match step:
            case Say(say=text):
                yield from self.hear(text)
            case dialog.TeachKana(characters, word):
                self.kana |= set(characters.split())
                self._meet(content.listed(word))
            case dialog.Note(point) if point in content.library.grammar:
                yield from self.glance(content.library.grammar[point].example)
            case dialog.Recall(ids):
                yield from self._tested(content.listed(*ids.split()))
            case dialog.Learned(ids):
                for readable in filter(None, map(content.word, ids.split())):
                    yield from self._spelled(readable.reading)
            case dialog.Floor(floor) if floor in content.floors:
                yield from (f"on the floor “{floor}”, {cause}" for cause in self._fight(floor))

    def face(self, ask: Ask) -> Iterator[str]:
        content, wanted = self.content, ask.wanted
        for answer in ask.answers if ask.kind in SPOKEN_KINDS else ():
            yield from self.glance(answer.text)
        if wanted is None:
            return
        yield from self._tested(content.listed(*ask.tests.split()))
        if ask.kind in SPOKEN_KINDS:
            yield from self._tested(content.words_in(wanted.text))
        if ask.kind == "type":
            yield from self._spelled(markup.reading(wanted.text))
        elif ask.kind == "tiles" and all(len(syllables(tile)) == 1 for tile in ask.tiles):
            plain = markup.plain(wanted.text)
            slots = zip(plain, ask.frame or GAP * len(plain), strict=False)
            gaps = "".join(kana for kana, slot in slots if slot == GAP)
            yield from self._spelled("".join(tiles_for(gaps, ask.tiles) or ()))

    def _fight(self, name: str) -> Iterator[str]:
        content, floor = self.content, self.content.floors[name]
        yield from self._tested(content.listed(*floor.words))
        for beat in floor.beats():
            yield from self._beat(beat)

    def _beat(self, beat: Beat) -> Iterator[str]:
        """Which of its lines are heard depends on play, so none counts as an introduction."""
        if isinstance(beat, BossFight):
            for each in beat.rounds:
                yield from self._beat(each)
        elif isinstance(beat, WordGate):  # The words that it names are only props.
            yield from self.hear(beat.asks.say if beat.asks else "")
            yield from self._tested(self.content.words_in(beat.say))
        else:
            yield from self._tested(self.content.listed(*beat.word_ids()))
        for line in beat.lines():
            yield from self.glance(line.say)

    def _meet(self, words: set[str]) -> None:
        if not words <= self.words:
            self.words |= words

    def _tested(self, words: set[str]) -> Iterator[str]:
        if new := words - self.words:
            yield f"tested before any line has introduced it: {', '.join(sorted(new))}"

    def _spelled(self, text: str) -> Iterator[str]:
        beats = dict.fromkeys(beat for beat in syllables(text) if is_kana(beat))
        if new := [beat for beat in beats if not follows_from(beat, self.kana)]:
            yield f"「{text}」 needs kana that have not been taught: {' '.join(new)}"
