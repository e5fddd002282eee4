"""Labelled boxes. They look alike, each holds what its label says, and the hero needs one."""

from dataclasses import dataclass

from game.story.keep.hordes import pour, thinned
from game.story.keep.loot import shower
from game.story.keep.magic import cast
from game.story.keep.mishaps import mishap
from game.story.keep.plan import Beat, Script
from game.story.keep.props import Choice, Prop, Puzzle, Want, shown, written
from game.story.keep.stage import Stage


@dataclass(frozen=True)
class Boxes(Beat):
    want: str = ""
    among: str = ""
    count: int = 3
    horde: str = ""
    penalty: str = ""

    def word_ids(self) -> list[str]:
        return f"{self.want} {self.among}".split()

    def hordes(self) -> list[str]:
        return [self.horde, self.penalty]

    def play(self, stage: Stage) -> Script:
        among = stage.words(self.among)
        if self.want:
            wanted = stage.lexicon[self.want]
        else:
            wanted = stage.deck.draw(lambda word: not among or word in among)
        rivals = [w for w in among if w != wanted] or stage.deck.rivals(wanted, self.count - 1)
        words = stage.shuffled([wanted, *rivals])
        places = stage.room.spread(len(words), -1, max(len(word.text) for word in words), 3)
        boxes = [
            Choice(word.text, stage.show(Prop(*at, "keep/box", text=written(word), size=1.3)), word)
            for word, at in zip(words, places, strict=True)
        ]
        right = boxes[words.index(wanted)]
        self.meddle(stage, boxes)
        stage.want = Want(wanted)
        stage.sound("pop")
        stage.meanwhile(pour(stage, self.horde))
        shut = list(boxes)
        while True:
            others = [[box.label] for box in shut if box.word != wanted]
            stage.puzzle = Puzzle([right.label], others, len(boxes) - len(shut))
            box = yield from stage.choose(shut)
            word = words[boxes.index(box)]
            shut.remove(box)
            box.prop.art = "keep/box-open"
            stage.grade([wanted], word == wanted)
            if word == wanted:
                break
            stage.correct(shown(word), shown(wanted))
            yield from mishap(stage, word)
            yield from pour(stage, self.penalty, box.prop.place)
        stage.want = None
        cast(stage, wanted, box.prop.place)
        if len(shut) == len(boxes) - 1:
            shower(stage, "gold gold gold gold gold", box.prop.place)
        yield from stage.wait(1.6)
        stage.strike(*(box.prop for box in boxes))
        yield from thinned(stage, 4)

    def meddle(self, stage: Stage, boxes: list[Choice]) -> None:
        """What a monster does to the boxes once they are set out."""
