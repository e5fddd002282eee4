import pytest

from game.scenes import routes
from tests.support.desk import DESKTOP, Desk
from tools.ascii_level import parse_level, save_png


@pytest.fixture
def desk():
    """Opens the game. Opening it again closes the last one, as a reload would."""
    opened = []

    def start(*arguments, **keywords):
        if opened:
            opened.pop().close()
        opened.append(Desk(*arguments, **keywords))
        return opened[-1]

    yield start
    for each in opened:
        each.close()


@pytest.fixture
def play(desk, tmp_path, monkeypatch):
    """Plays a level that is drawn as text, from a real PNG."""
    monkeypatch.setenv("KOTOBA_KEEP_HOME", str(tmp_path))

    def start(text, size=DESKTOP):
        save_png(parse_level(text), tmp_path / "mine.png")
        player = desk(size=size)
        routes.play_file(player.game, tmp_path / "mine.png")
        player.until(lambda: player.state["tick"])
        return player

    return start
