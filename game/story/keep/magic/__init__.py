"""A thing becomes whatever its label says. `assets/spells.toml` gives each word an effect.

A new effect is a function in `attacks` or `aids`, and a row in this table.
"""

from collections.abc import Callable

from game.japanese.words import Word
from game.story.keep.loot import FAN
from game.story.keep.magic import aids, attacks
from game.story.keep.magic.casting import Cast
from game.story.keep.plan import Script, Spell
from game.story.keep.props import Place
from game.story.keep.reports import Spoken
from game.story.keep.stage import Stage

EFFECTS: dict[str, Callable[[Cast], Script]] = {
    "barrage": attacks.barrage,
    "blast": attacks.blast,
    "blind": attacks.blind,
    "charge": attacks.charge,
    "crush": attacks.crush,
    "flood": attacks.flood,
    "haste": aids.boon(aids.HASTE),
    "heal": aids.heal,
    "lift": attacks.lift,
    "lure": attacks.lure,
    "pounce": attacks.pounce,
    "rally": aids.boon(FAN),
    "shelter": aids.shelter,
    "sweep": attacks.sweep,
    "throw": attacks.throw,
    "unlock": aids.open_doors,
}


def spell_of(stage: Stage, word: Word) -> Spell:
    return stage.keep.spells.get(word.id, Spell())


def cast(stage: Stage, word: Word, at: Place) -> None:
    spell = spell_of(stage, word)
    stage.reports.append(Spoken(word))
    stage.sound(spell.sound)
    stage.meanwhile(EFFECTS[spell.effect](Cast(stage, word, spell, at)))
