"""Word gates. The hero stops on floor tiles in order, to build the sentence that is wanted."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations

from game.dungeon.stats import Stats
from game.japanese import markup
from game.japanese.grading import grade
from game.japanese.lexicon import Lexicon
from game.story.answers import tiles_for
from game.story.dialog import GAP, PLAYER, Say
from game.story.keep.hordes import punish
from game.story.keep.loot import shower
from game.story.keep.mishaps import mishap
from game.story.keep.plan import Beat, Script
from game.story.keep.props import Choice, Line, Prop, Puzzle, Shown, Want
from game.story.keep.stage import Stage


@dataclass(frozen=True)
class Slip:
    """What comes of a sentence that has this tile in it."""

    tile: str
    brings: str = ""
    becomes: str = ""
    reply: Line | None = None


@dataclass(frozen=True)
class WordGate(Beat):
    tiles: list[str]
    say: str
    en: str
    spare: list[str] = field(default_factory=list)
    also: list[str] = field(default_factory=list)
    about: str = ""
    cue: str = ""
    who: str = "spirit"
    asks: Line | None = None
    praise: Line | None = None
    slips: list[Slip] = field(default_factory=list)
    penalty: str = ""

    def lines(self) -> Iterator[Say]:
        yield Say(PLAYER, self.say, self.en)
        lines = (self.asks, self.praise, *(slip.reply for slip in self.slips))
        yield from (Say(self.who, line.say, line.en) for line in lines if line)

    def word_ids(self) -> list[str]:
        return " ".join([self.about, *(f"{s.brings} {s.becomes}" for s in self.slips)]).split()

    def hordes(self) -> list[str]:
        return [self.penalty]

    def faults(self, stats: Stats) -> Iterator[str]:
        if len({*self.tiles, *self.spare}) < len(self.tiles + self.spare):
            yield "no two tiles may be alike"
        if tiles_for(self.say, self.tiles) != self.tiles:
            yield f"the tiles do not spell {self.say}"
        for sentence in self.also:
            if sorted(tiles_for(sentence, self.tiles) or ()) != sorted(self.tiles):
                yield f"the tiles do not spell {sentence}"

    def accepts(self, laid: Sequence[str], lexicon: Lexicon) -> bool:
        text = "".join(map(markup.plain, laid))
        return any(grade(right, text, lexicon, True).right for right in (self.say, *self.also))

    def play(self, stage: Stage) -> Script:
        misses = 0
        while True:
            laid = yield from self._build(stage, misses)
            right = self.accepts(laid, stage.lexicon)
            stage.grade(stage.lexicon.parse(self.say).words, right, producing=True)
            if right:
                break
            misses += 1
            stage.correct(Shown(" ".join(laid)), Shown(self.say, en=self.en))
            yield from self._backfire(stage, laid)
            yield from punish(stage, self.penalty)
        stage.burst("sparkle", stage.here, 4)
        if not misses:
            shower(stage, "gold gold gold gold food2", stage.room.middle)
        yield from stage.speak(Say(PLAYER, self.say, self.en))
        if self.praise:
            stage.pose_boss("shock")
            yield from stage.speak(Say(self.who, self.praise.say, self.praise.en))

    def _build(self, stage: Stage, misses: int) -> Generator[None, None, list[str]]:
        texts = stage.shuffled(self.tiles + self.spare)
        plain = {text: markup.plain(text) for text in texts}
        longest = max(map(len, plain.values()))
        gap = 3 if longest <= 2 and not stage.boss else 2  # Bare kana may wear romaji.
        places = stage.room.spread(len(texts), 2 if stage.boss else 0, longest, gap)
        tiles = [
            Choice(plain[text], stage.show(Prop(*at, text=text, tile=True)), tread=True)
            for text, at in zip(texts, places, strict=True)
        ]
        stage.step_aside(tiles)
        right = [plain[text] for text in self.tiles]
        # Only another order of the same tiles can be right as well.
        wrong = [
            [plain[text] for text in way]
            for way in permutations(texts, len(right))
            if set(way) != set(self.tiles) or not self.accepts(way, stage.lexicon)
        ]
        stage.puzzle = Puzzle(right, wrong, misses)
        want = stage.want = Want(next(iter(stage.words(self.about)), None), self.cue or self.en)
        if self.asks:
            stage.line = Say(self.who, self.asks.say, self.asks.en)
        stage.hushed = True
        laid: list[str] = []
        while len(laid) < len(right):
            want.slots = laid + [GAP] * (len(right) - len(laid))
            text = (yield from stage.choose(tiles)).prop.text
            # Stopping on a tile again takes it back, with all that came after it.
            laid = laid[: laid.index(text)] if text in laid else [*laid, text]
            stage.sound("tile")
        stage.strike(*(tile.prop for tile in tiles))
        stage.want, stage.line, stage.hushed = None, None, False
        return laid

    def _backfire(self, stage: Stage, laid: list[str]) -> Script:
        slip = next((slip for slip in self.slips if slip.tile in laid), Slip(""))
        if stage.boss:
            stage.pose(stage.boss, "laugh")
            for word in stage.words(slip.becomes):
                stage.pose(stage.boss, "idle", f"words/{word.picture}", 1.6)
                stage.burst("puff", (stage.boss.x, stage.boss.y), 4)
        for word in stage.words(slip.brings):
            yield from mishap(stage, word)
        if slip.reply:
            yield from stage.speak(Say(self.who, slip.reply.say, slip.reply.en))
