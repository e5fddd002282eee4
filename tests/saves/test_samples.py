from pathlib import Path

import pytest

from game.content.profile import SAVE_VERSION
from game.engine.records import unseal
from tests.support.desk import Desk, MemoryStore

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize("version", range(1, SAVE_VERSION + 1))
def test_a_save_of_every_version_opens_whole_and_plays_on(version):
    text = (SAMPLES / f"version-{version}.kotoba").read_text(encoding="utf-8")
    _, stored = unseal(text)
    with Desk(store=MemoryStore({"profile-1": text})) as desk:
        profile = desk.game.profile
        assert profile.story.variables == stored["story"]["variables"]
        assert profile.memory.met.keys() == stored["memory"]["met"].keys()
        assert profile.memory.producing.keys() == stored["memory"]["producing"].keys() != set()
        words = desk.game.library.lexicon.words
        assert set(profile.memory.names("word")) <= words.keys()
        desk.click("Continue")
        desk.until(lambda: desk.state.get("town") == "station")
