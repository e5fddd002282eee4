import pytest

from tests.support.desk import Desk

PLACES = [{"mode": "story"}, {"level": "high-water"}, {"mode": "story", "level": "opening"}]


@pytest.mark.parametrize("options", PLACES, ids=["town", "arcade", "floor"])
def test_graphics_lost_in_play_with_work_waiting_are_made_again(options):
    with Desk(options, (480, 360)) as desk:
        desk.until(lambda: desk.state["players"] and "loading" not in desk.scenes)
        for epoch in (1, 2):
            desk.frame()
            assert epoch > 1 or desk.engine.canvas.chores
            desk.frames.now = desk.frames.now._replace(epoch=epoch)
            desk.frame()
            assert desk.engine.canvas.atlas.pixels
