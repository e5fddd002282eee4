"""A word gate takes every right order of its tiles, and no other series."""

from dataclasses import replace
from itertools import permutations

import pytest

from game.content.floors import FOLDER, floor_ids, read_floor
from game.japanese import markup
from game.story.keep.beats.gate import WordGate
from tests.support.desk import ROOT
from tests.support.round import LEXICON, Round

OTHER_ORDERS = {
    "六時に わたしは おきます",
    "本を としょかんで よみます",
    "学校へ まいにち いきます",
}


def gate_with(floor, tile):
    return Round(floor, 0, lambda beat: isinstance(beat, WordGate) and tile in beat.tiles)


def test_of_all_the_series_on_every_gate_only_real_sentences_open_it():
    floors = [read_floor(ROOT / FOLDER / f"{name}.toml") for name in floor_ids(ROOT)]
    beats = [b for floor in floors for top in floor.beats() for b in getattr(top, "rounds", [top])]
    others = set()
    for gate in (beat for beat in beats if isinstance(beat, WordGate)):
        ways = permutations(gate.tiles + gate.spare, len(gate.tiles))
        accepted = [list(way) for way in ways if gate.accepts(way, LEXICON)]
        accepted.remove(gate.tiles)
        others |= {markup.plain(" ".join(way)) for way in accepted}
    assert others == OTHER_ORDERS


@pytest.mark.parametrize(
    ("floor", "tile", "order"),
    [
        ("school-2", "よみます", ["本を", "としょかんで", "よみます"]),
        ("school-2", "いきます", ["学校へ", "まいにち", "いきます"]),
    ],
)
def test_another_right_order_opens_the_gate_at_the_first_try(floor, tile, order):
    game = gate_with(floor, tile)
    assert order not in game.stage.puzzle.wrong
    game.pick(*order)
    assert game.run.won
    assert [right for _, right in game.graded] == [True]


def test_the_verb_out_of_place_does_not():
    game = gate_with("school-2", "よみます")
    game.pick("としょかんで", "よみます", "本を")
    assert not game.run.won
    assert [right for _, right in game.graded] == [False]


def test_a_further_order_must_use_the_same_tiles():
    game = gate_with("school-2", "いきます")
    gate = replace(game.beat, also=["山[やま]へ まいにち いきます。"])
    assert "the tiles do not spell" in next(gate.faults(game.stage.keep.stats))
