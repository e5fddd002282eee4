"""A boss turns into a vending machine and names his price, to be fed in coin by coin."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from game.story.dialog import PLAYER, Say
from game.story.keep.hordes import punish
from game.story.keep.plan import Beat, Script
from game.story.keep.props import Choice, Line, Prop, Puzzle, Shown, Want
from game.story.keep.stage import Stage

_COIN = 100
_MOST_COINS = 9
_FEED, _PAY = f"Add ¥{_COIN}", "Pay"


@dataclass(frozen=True)
class Price(Line):
    yen: int
    tests: str


@dataclass(frozen=True)
class Pay(Beat):
    who: str
    disguise: str
    sells: str
    asks: Line
    prices: list[Price]
    thanks: Line
    penalty: str = ""

    def lines(self) -> Iterator[Say]:
        yield Say(PLAYER, self.asks.say, self.asks.en)
        yield from (Say(self.who, line.say, line.en) for line in (*self.prices, self.thanks))

    def word_ids(self) -> list[str]:
        return " ".join([self.sells, *(price.tests for price in self.prices)]).split()

    def hordes(self) -> list[str]:
        return [self.penalty]

    def play(self, stage: Stage) -> Script:
        price, ware = stage.fresh(self.prices)[0], stage.lexicon[self.sells]
        stage.last_asked = price
        place = (stage.boss.x, stage.boss.y) if stage.boss else stage.room.at(0, -2)
        stage.pose_boss("idle", self.disguise)
        stage.burst("puff", place, 5)
        stage.sound("pop")
        goods = stage.show(Prop(*place, word=ware, size=0.8, lift=0.75))
        yield from stage.speak(Say(PLAYER, self.asks.say, self.asks.en))
        misses = 0
        while (paid := (yield from _count_out(stage, self.who, price, misses))) != price.yen:
            misses += 1
            stage.correct(Shown("", en=f"¥{paid}"), Shown(price.say, en=f"¥{price.yen}"))
            if paid > price.yen:
                yield from stage.speak(Say(self.who, self.thanks.say, self.thanks.en))
            yield from punish(stage, self.penalty)
        stage.strike(goods)
        for across in (-24, 24, 0):  # It goes off inside him.
            stage.show(Prop(place[0] + across, place[1], word=ware, size=2.2, motion="rise"), 0.9)
            stage.burst("blast", place, 4)
            stage.sound("crash")
            yield from stage.wait(0.35)


def _count_out(stage: Stage, who: str, price: Price, misses: int) -> Generator[None, None, int]:
    coin, button = stage.room.spread(2, 1)
    feed = Choice(_FEED, stage.show(Prop(*coin, "keep/hundred-yen", size=2, motion="drop")))
    pay = Choice(_PAY, stage.show(Prop(*button, "keep/pay-button", size=2, motion="drop")))
    ways = {count * _COIN: [_FEED] * count + [_PAY] for count in range(1, 6)}
    ways.pop(price.yen, None)
    stage.puzzle = Puzzle([_FEED] * (price.yen // _COIN) + [_PAY], list(ways.values()), misses)
    stage.line, stage.hushed = Say(who, price.say, price.en, listen=not misses), True
    want, coins = Want(en="¥0", art="keep/hundred-yen"), 0
    stage.want = want
    while (yield from stage.choose([feed, pay] if coins else [feed])) is feed:
        coins = coins % _MOST_COINS + 1
        want.en = f"¥{coins * _COIN}"
        stage.show(Prop(*coin, "keep/hundred-yen", size=0.8, motion="rise"), 0.6)
        stage.sound("coin")
    stage.strike(feed.prop, pay.prop)
    stage.line, stage.want, stage.hushed = None, None, False
    stage.grade(stage.words(price.tests), coins * _COIN == price.yen)
    return coins * _COIN
