"""Draws the heroes, each in a pool of light and a ring of their colour."""

import math

from game.content.looks import Looks
from game.dungeon.actors import Hero
from game.dungeon.damage import FLASH_GAP
from game.dungeon.geometry import TICKS_PER_SECOND, UNIT_X, UNIT_Y, ticks
from game.dungeon.world import World
from game.engine.canvas import WHITE, Box, Color
from game.engine.tween import clamp, mix, smooth
from game.view.dungeon.lens import Lens
from game.view.dungeon.reactions import HARM, HEALING
from game.view.palette import NIGHT, PAPER

_LANTERN = (255, 214, 160)
_SIZE = 1.1
_SMALLEST_TILE = 22  # Canvas units. Heroes shrink no further, or a horde would hide them.
_FEET = 10  # Pixels below the centre.
_FEELING_TICKS = 14
_SHOULDERS = 30  # Pixels. Heroes may stand on one spot, but are drawn this far apart.
_SIDESTEP = 12  # How quickly they make room, a second.
_AWAY = (7, 0, 1)


class Heroes:
    def __init__(self, world: World, looks: Looks) -> None:
        self.poses: dict[int, str] = {}  # By player: a pose in place of the natural one.
        self._world, self._looks = world, looks
        self._faces_left: dict[int, bool] = {}
        self._began: dict[int, tuple[str, float]] = {}
        self._aside: dict[int, tuple[float, float]] = {}  # By player: pixels, and as of when.

    def draw_light(self, lens: Lens) -> None:
        for hero in self._world.standing():
            lens.glow(*lens.place(hero), 8, _LANTERN, 0.26 / len(self._world.heroes) ** 0.5)

    def draw(self, lens: Lens) -> None:
        for hero in sorted(self._world.heroes, key=lambda hero: (hero.alive, hero.y)):
            x, y = lens.place(hero)
            x += self._make_room(hero, lens.seconds)
            size = _SIZE * max(1.0, _SMALLEST_TILE / lens.tile)
            if way_out := self._world.exit_taken:
                gone = smooth(clamp(self._world.leaving_for / 70))
                x, y, size = mix(x, way_out.x, gone), mix(y, way_out.y, gone), size * (1 - gone)
            if size > 0.05:
                self._draw_marks(lens, hero, x, y, size)
                self._draw_body(lens, hero, x, y, size)

    def _make_room(self, hero: Hero, seconds: float) -> float:
        wanted = 0.0
        for other in self._world.heroes:
            overlap = _SHOULDERS - max(abs(hero.x - other.x), abs(hero.y - other.y))
            if other is not hero and overlap > 0:
                wanted += overlap / (2 if (hero.x, hero.player) > (other.x, other.player) else -2)
        wanted = clamp(wanted, -_SHOULDERS, _SHOULDERS)
        aside, then = self._aside.get(hero.player, (wanted, seconds))
        aside = mix(aside, wanted, clamp((seconds - then) * _SIDESTEP))
        self._aside[hero.player] = aside, seconds
        return aside

    def _draw_marks(self, lens: Lens, hero: Hero, x: float, y: float, size: float) -> None:
        world, color = self._world, self._looks.heroes[hero.kind].rgb
        lens.picture("keep/fx-ring", x, y + _FEET - 4, 1.2 * size, 0, color, 0.85)
        if not hero.alive:
            if world.standing():
                self._draw_plea(lens, hero, color)
            return
        dx, dy = UNIT_X[hero.facing], UNIT_Y[hero.facing]
        turn, far = hero.facing * 45 - 90, 20 * size
        lens.picture("keep/fx-slash", x + dx * far, y + 6 + dy * far, 0.45 * size, turn, color)
        if hero.health < world.rules.low_health:
            beat = 0.3 if lens.canvas.calm else lens.seconds * 1.3 % 1
            lens.picture("keep/fx-ring", x, y + _FEET - 4, 1.3 + beat, 0, HARM, 1 - beat)

    def _draw_plea(self, lens: Lens, hero: Hero, color: Color) -> None:
        lens.text("Help!", hero.x, hero.y - 34 + 2 * math.sin(lens.seconds * 6), PAPER, 16)
        if hero.revival:
            bar = Box(0, 0, 48, 7).move_to(center=lens.point(hero.x, hero.y + 28))
            lens.canvas.fill(bar.inflate(4, 4), NIGHT)
            bar.width *= hero.revival / ticks(self._world.rules.revive_seconds)
            lens.canvas.fill(bar, color)

    def _draw_body(self, lens: Lens, hero: Hero, x: float, y: float, size: float) -> None:
        tick, pose = self._world.tick, self.poses.get(hero.player) or self._pose(hero)
        if self._began.get(hero.player, ("", 0))[0] != pose:
            self._began[hero.player] = pose, lens.seconds
        seconds = max(0.0, lens.seconds - self._began[hero.player][1])
        if pose == "attack":
            seconds = (tick - hero.last_shot + lens.blend) / TICKS_PER_SECOND
        if hero.facing % 4:  # Straight up or down keeps the last side.
            self._faces_left[hero.player] = hero.facing > 4
        away = hero.facing in _AWAY and pose in ("idle", "walk", "attack")
        hurt = hero.alive and tick - hero.last_hit < FLASH_GAP
        art = f"keep/hero-{hero.kind}{'-back' * away}"
        tint = (255, 190, 180) if hurt else WHITE
        flip = self._faces_left.get(hero.player, False)
        lens.figure(art, x, y - 3, pose, seconds, size, flip, tint)
        if hurt or tick - hero.last_healed < 2 * _FEELING_TICKS:
            lens.glow(x, y - 6, 2.2, PAPER if hurt else HEALING, 0.4)

    def _pose(self, hero: Hero) -> str:
        if not hero.alive:
            return "down"
        if self._world.exit_taken:
            return "cheer"
        if self._world.tick - hero.last_shot < _FEELING_TICKS:
            return "attack"
        return "idle" if (hero.x, hero.y) == (hero.previous_x, hero.previous_y) else "walk"
