"""Draws monsters: the crowd from baked frames, and bosses and the costumed part by part."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from game.dungeon.actors import Boss, Monster
from game.dungeon.boss import volley_aims
from game.dungeon.geometry import TILE
from game.dungeon.world import World
from game.engine.canvas import WHITE, Color
from game.engine.chores import Steps
from game.engine.cutout import prepare_figure
from game.engine.made import Made
from game.view.dungeon.fixtures import draw_shield
from game.view.dungeon.horde import FLASH_TICKS, Horde
from game.view.dungeon.lens import Lens
from game.view.dungeon.reactions import HARM
from game.view.dungeon.strips import monster_art, strip_of


@dataclass
class Costume:
    """One monster's own look. An empty `art` or `pose` leaves that as it would be."""

    art: str = ""
    pose: str = ""
    since: float = 0.0  # The view's `seconds` when the pose began.
    size: float = 1.0
    color: Color = WHITE


class Foes:
    def __init__(self, world: World) -> None:
        self.costumes: dict[int, Costume] = {}  # By monster id.
        self._world = world
        self._horde = Horde(world.level.height * TILE)

    def prepare(self, lens: Lens, kinds: Iterable[str]) -> Steps:
        """Bake kinds that are yet to come."""
        for kind in kinds:
            if kind in self._world.stats.phases:
                yield from prepare_figure(lens.canvas, monster_art(kind), lens.scale)
                continue
            figure = lens.canvas.art.drawing(monster_art(kind)).figure
            yield None
            yield from (part.body for part in figure.parts.values()) if figure else ()
            yield strip_of(lens, kind)

    def draw_warnings(self, lens: Lens) -> None:
        """Marks on the floor where a boss is about to strike."""
        for boss in self._world.bosses:
            attack = boss.attack
            if attack is None or not boss.warning:
                continue
            alpha = 0.55 + 0.25 * math.sin(lens.seconds * 12)
            lens.picture("keep/fx-ring", boss.x, boss.y, 3.4, 0, HARM, alpha)
            if attack.pattern == "volley":
                for dx, dy in volley_aims(boss, attack):
                    for far in (64, 88, 112):
                        x, y = boss.x + dx * far, boss.y + dy * far
                        lens.picture("keep/fx-spark", x, y, 0.5, 0, HARM, alpha)
            elif attack.pattern == "charge":
                turn = math.degrees(math.atan2(boss.aim_y, boss.aim_x))
                for far in range(TILE * 2, round(attack.speed * attack.seconds), TILE):
                    x, y = boss.x + boss.aim_x * far, boss.y + boss.aim_y * far
                    lens.picture("keep/fx-slash", x, y, 1.8, turn, HARM, alpha)

    def draw(self, lens: Lens) -> None:
        world, camera, strips = self._world, lens.camera, Made(partial(strip_of, lens))
        apart = {*self.costumes, *(boss.id for boss in world.bosses)}
        view = lens.left, lens.top, lens.right, lens.bottom + TILE
        self._horde.gather(world.monsters, view, apart)
        self._horde.draw(strips, camera.left, camera.top, lens.pixels, world.tick, lens.blend)
        for monster in sorted(self._horde.apart, key=lambda monster: monster.y):
            self._draw_one(lens, monster, self.costumes.get(monster.id) or Costume())

    def _draw_one(self, lens: Lens, monster: Monster, costume: Costume) -> None:
        x, y = lens.place(monster)
        if monster.shielded:  # Behind the figure, and round a boss's body and not his feet.
            draw_shield(lens, monster, x, y - isinstance(monster, Boss) * TILE / 2)
        hit = self._world.tick - monster.last_flash < FLASH_TICKS
        lens.figure(
            costume.art or monster_art(monster.kind),
            x,
            y,
            costume.pose or _pose(monster),
            max(0.0, lens.seconds - costume.since),
            costume.size,
            monster.facing > 4,
            (255, 170, 160) if hit else costume.color,
        )
        if hit:
            lens.glow(x, y - monster.half_height, monster.half_width / 8, WHITE, 0.5)


def _pose(monster: Monster) -> str:
    if isinstance(monster, Boss) and monster.attack:
        return "attack"
    if isinstance(monster, Boss) and monster.awake and monster.think > 30:
        return "dizzy"
    return "idle" if (monster.x, monster.y) == (monster.previous_x, monster.previous_y) else "walk"
