import pytest

from game.content.reading import ContentError
from game.content.stats import read_stats
from tests.dungeon.scenario import STATS_FILE


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("armour = 3", "armor = 3", "heroes.warrior"),
        ("armour = 3", "armour = 0", "heroes.warrior.armour: must be above 0"),
        ("speed = 140", "speed = -1", "monsters.ghost.speed"),
        ("speed = 140", "speed = 9000", "at most 960"),
        ("size = 62", "size = 200", "monsters.boss.size"),
        ('weapon = "demon"', 'weapon = "fork"', "monsters.demon.weapon: 'fork'"),
        ('"guards"]', '"gards"]', "phases.boss: 'gards'"),
        ('behaviour = "thief"', 'behaviour = "boss"', "phases.thief"),
    ],
)
def test_a_slip_in_the_table_is_named(tmp_path, old, new, message):
    file = tmp_path / "dungeon.toml"
    file.write_text(STATS_FILE.read_text().replace(old, new))
    with pytest.raises(ContentError, match=message):
        read_stats(file)
