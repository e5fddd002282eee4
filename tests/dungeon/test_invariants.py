"""Whatever the level and the commands, some things always hold."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dungeon.arena import ARENA_OPTIONS, MOST_MONSTERS, arena
from game.dungeon.checksum import state_hash
from game.dungeon.dungeon import Dungeon
from game.dungeon.events import MonsterDied
from game.dungeon.options import Member
from game.dungeon.rng import Rng
from tests.dungeon.scenario import dungeon, only, run, stats

tiles = st.lists(st.sampled_from("." * 30 + "## +>%^^|gdowztlBGDOLhxkp$"), min_size=63, max_size=63)
moves = st.lists(st.lists(st.integers(0, 255), max_size=4), min_size=8, max_size=16)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(tiles, moves, st.sampled_from(["calm", "normal", "fierce"]), st.integers())
def test_nothing_overlaps_or_goes_astray_and_runs_repeat(tiles, moves, difficulty, seed):
    signs = "@" + "".join(tiles)
    drawing = "\n".join(signs[start : start + 8] for start in range(0, 64, 8))
    game, twin = (dungeon(drawing, seed=seed, difficulty=difficulty) for _ in range(2))
    for commands in moves:
        assert run(game, 15, *commands) == run(twin, 15, *commands)
        movers = game.standing() + game.monsters
        assert all(game.grid.blocker(mover, mover.x, mover.y) is None for mover in movers)
        assert not any(a.would_touch(a.x, a.y, b) for a, b in combinations(game.monsters, 2))
        assert all(thing.alive for cell in game.grid.occupants for thing in cell)
        assert len({thing.id for thing in movers + game.shots}) == len(movers + game.shots)
    assert state_hash(game) == state_hash(twin)


def test_the_seed_matters():
    assert len({state_hash(dungeon("@..G..", seed=seed)) for seed in range(20)}) == 20


def test_rounded_chance_gives_the_ends_half_weight():
    rng = Rng(7)
    counts = Counter(rng.rounded(0, 3) for _ in range(6000))
    assert [counts[n] for n in range(4)] == pytest.approx([1000, 2000, 2000, 1000], rel=0.1)


@pytest.mark.parametrize("count", [0, 1, 250, MOST_MONSTERS])
def test_the_arena_holds_what_is_asked(count):
    level = arena(count)
    assert len(level.find("monster")) == count
    assert level.width / level.height == pytest.approx(16 / 9, rel=0.03) and level.width <= 256


@pytest.mark.parametrize("count", [-1, MOST_MONSTERS + 1])
def test_the_arena_has_limits(count):
    with pytest.raises(ValueError, match="0 to 20,000"):
        arena(count)


def test_the_arena_replaces_its_dead_and_spares_the_hero():
    game = Dungeon(arena(100), stats(), [Member("elf")], 1, ARENA_OPTIONS)
    assert only(MonsterDied, run(game, 300))
    assert list(Counter(monster.kind for monster in game.monsters).values()) == [20] * 5
    assert game.heroes[0].health == 500
