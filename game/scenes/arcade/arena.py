"""The horde benchmark: an ordinary dungeon, seen whole."""

from game.dungeon.arena import ARENA_OPTIONS, arena
from game.dungeon.dungeon import Dungeon
from game.engine.canvas import Canvas
from game.scenes.arcade.session import Session
from game.scenes.dungeon.scene import DungeonScene
from game.view.dungeon.framing import WHOLE_LEVEL
from game.view.palette import NIGHT, PAPER


class Arena(DungeonScene):
    help_topic = "arcade"
    tiles_across = WHOLE_LEVEL

    def __init__(self, session: Session, monsters: int) -> None:
        party, seed = session.party.members, session.seed or 0
        dungeon = Dungeon(arena(monsters), session.stats, party, seed, ARENA_OPTIONS)
        super().__init__(session.game, dungeon, "cellar", "keep-siege")
        self._caption = f"{monsters:,} monsters"

    def draw_hud(self, canvas: Canvas) -> None:
        self.ui.label(self._caption, 14, 24, 22, PAPER, "left", NIGHT)
