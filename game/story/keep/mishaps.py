"""The wrong word comes true as well, and it happens to the hero."""

from game.dungeon import script
from game.dungeon.geometry import TILE
from game.japanese.words import Word
from game.story.keep.magic import spell_of
from game.story.keep.plan import Script
from game.story.keep.props import FALL, Prop
from game.story.keep.reports import Spoken
from game.story.keep.stage import Stage

_HURT = 50


def mishap(stage: Stage, word: Word) -> Script:
    hero, kind = stage.hero, spell_of(stage, word).mishap
    stage.reports.append(Spoken(word))
    if kind == "sit":
        stage.show(Prop(hero.x, hero.y + 12, word=word, size=1.15, flat=True), 1.8)
        stage.pose(hero, "sit")
        stage.sound("clunk")
        yield from stage.wait(1.8)
        stage.unpose(hero)
        return
    stage.pose(hero, "idle")
    if kind == "trample":
        beast = stage.show(Prop(hero.x - 4 * TILE, hero.y, word=word, size=1.6, motion="trot"), 1)
        stage.meanwhile(_run_past(beast))
    else:
        stage.show(Prop(0, 0, word=word, size=1.1, lift=0.75, motion="drop", on=hero), 1.4)
    yield from stage.wait(FALL)
    stage.sound("clang" if kind == "bonk" else "thud")
    stage.burst("sparkle", (hero.x, hero.y - TILE / 2), 1.5)
    stage.pose(hero, "hurt" if kind == "bonk" else "down")
    script.hurt_hero(stage.dungeon, hero, min(_HURT, hero.health / 2) * hero.stats.armour, "mishap")
    yield from stage.wait(0.9)
    stage.unpose(hero)


def _run_past(beast: Prop) -> Script:
    for _ in range(60):
        beast.x += 5.3
        yield
