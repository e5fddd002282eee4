"""Spells. A horde closes in, time stops, and the hero spells the word that is pictured."""

from collections.abc import Generator
from dataclasses import dataclass

from game.japanese.grading import grade
from game.japanese.kana import is_kana, syllables
from game.japanese.words import Word
from game.story.dialog import GAP, Answer, Ask
from game.story.keep.hordes import pour, thinned
from game.story.keep.magic import cast
from game.story.keep.mishaps import mishap
from game.story.keep.plan import Beat, Script
from game.story.keep.props import Puzzle, Shown, shown, written
from game.story.keep.stage import Stage
from game.story.speech import as_sounds

DONE = "OK"
_LONGEST_SLIP = 10  # Characters of a wrong answer that are shown back.


@dataclass(frozen=True)
class Spelling(Beat):
    horde: str
    want: str = ""
    penalty: str = ""

    def word_ids(self) -> list[str]:
        return self.want.split()

    def hordes(self) -> list[str]:
        return [self.horde, self.penalty]

    def play(self, stage: Stage) -> Script:
        word = stage.lexicon[self.want] if self.want else stage.deck.draw()
        stage.sound("growl")
        yield from pour(stage, self.horde)
        yield from stage.wait(0.8)
        misses = 0
        while (made := (yield from spell_out(stage, word, misses))) != word:
            misses += 1
            if made:
                yield from mishap(stage, made)
            else:
                stage.burst("puff", stage.here)
            yield from pour(stage, self.penalty)
            while stage.correction:
                yield
            yield from stage.wait(2)
        cast(stage, word, stage.here)
        yield from stage.wait(1.5)
        yield from thinned(stage, 4)


def spell_out(
    stage: Stage, word: Word, misses: int, outline: str = ""
) -> Generator[None, None, Word | None]:
    """Ask for a word, and return the one that was really spelled, if it is any."""
    beats = syllables(word.reading)
    others = (beat for rival in stage.deck.rivals(word, 3) for beat in syllables(rival.reading))
    spare = [beat for beat in dict.fromkeys(others) if is_kana(beat) and beat not in beats][
        : 3 if len(beats) < 4 else 2
    ]
    slips = [[*beats[:at], beat, *beats[at + 1 :]] for at in range(len(beats)) for beat in spare]
    slips += [beats[::-1]] * (beats != beats[::-1])
    done = [DONE] * (len(beats) > 1)  # A single tile is an answer by itself.
    stage.puzzle = Puzzle(beats + done, [slip + done for slip in slips], misses)
    stage.sound("spell")
    answer = Answer(written(word), right=True, en=word.meanings[0])
    cue, picture = "" if outline else word.meanings[0], outline or word.picture
    frame = GAP * len(beats)
    text = yield from stage.ask(Ask("tiles", [answer], "", beats + spare, frame, cue, picture))
    right = grade(written(word), text, stage.lexicon).right
    stage.grade([word], right, producing=True)
    made = word if right else next((w for w in stage.deck.words if w.reading == text), None)
    if not right:
        sounds = as_sounds(text[:_LONGEST_SLIP]) if text and is_kana(text) else ""
        stage.correct(shown(made) if made else Shown(sounds, en="no word"), shown(word))
    return made
