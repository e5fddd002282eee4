import pytest

from tests.support.desk import Desk


@pytest.mark.parametrize("options", [{"mode": "story"}, {"level": "high-water"}], ids=str)
def test_graphics_lost_with_work_waiting_are_made_again(options):
    with Desk(options, (480, 360)) as desk:
        desk.until(lambda: desk.state["players"] and "loading" not in desk.scenes)
        for epoch in (1, 2):
            desk.frame()
            assert desk.engine.canvas.chores
            desk.frames.now = desk.frames.now._replace(epoch=epoch)
            desk.frame()
            assert desk.engine.canvas.atlas.pixels
