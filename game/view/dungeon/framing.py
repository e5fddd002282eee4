"""Aims the camera so that every hero is in view."""

from game.dungeon.geometry import TILE, length
from game.dungeon.party import within_leash
from game.dungeon.world import World
from game.engine.camera import Camera
from game.engine.canvas import Canvas
from game.engine.tween import mix
from game.view.dungeon.lens import Lens

WHOLE_LEVEL = 0.0
_PHONE = 390  # Canvas units across.
_ELBOW_ROOM = 7 * TILE  # Kept in view round a party.
_HUD_ROOM = 76  # Canvas units that the view may pass the level's edge by.
_THUMB_ROOM = 190
_FIRE_ROOM = 96  # Cards at the left must not push a room under the fire button.
_FOOT_ROOM = (24, 130)  # Kept clear below, on a wide screen and a tall one.


class Framing:
    """`tiles_across` is for a phone; a larger screen shows a little more."""

    def __init__(self, world: World, tiles_across: float) -> None:
        self.camera = Camera(world.level.width * TILE, world.level.height * TILE)
        self.tiles_across = tiles_across
        self.also_show: list[tuple[float, float]] = []  # Places to hold in view with the heroes.
        self.covered = 0.0  # Canvas units at the top that cards hide.
        self.covered_left = 0.0  # And at the left, where they go on a low screen.
        self._covered = self._lift = self._left = self._shift = 0.0
        self._world = world
        x, y, self._wide, self._tall = self._party()
        self.camera.jump(x, y)

    def step(self) -> None:
        x, y, wide, tall = self._party()
        self._covered = mix(self._covered, self.covered, 0.2 if self.covered else 0.03)
        self._left = mix(self._left, self.covered_left, 0.2 if self.covered_left else 0.03)
        x, y = x - self._shift, y - self._lift
        far = length(x - self.camera.x, y - self.camera.y) > 6 * TILE  # After a teleport.
        self.camera.follow(x, y, 0.25 if far else 0.14)
        # Out quickly, so that nobody is lost; in slowly, so that the view does not pump.
        self._wide = mix(self._wide, wide, 0.2 if wide > self._wide else 0.03)
        self._tall = mix(self._tall, tall, 0.2 if tall > self._tall else 0.03)

    def lens(self, canvas: Canvas, step_blend: float, tick_blend: float, seconds: float) -> Lens:
        camera, level = self.camera, self._world.level
        if self.tiles_across == WHOLE_LEVEL:
            tile = min(canvas.width / level.width, canvas.height / level.height)
        else:
            short = min(canvas.width, canvas.height)
            tile = short / self.tiles_across / (short / _PHONE) ** 0.3
        tile_pixels = max(1, int(tile * canvas.density))
        zoom = tile_pixels / canvas.density / TILE
        if self.tiles_across != WHOLE_LEVEL:
            across, down = self._wide + _ELBOW_ROOM, self._tall + _ELBOW_ROOM
            zoom = min(zoom, canvas.width / across, (canvas.height - _HUD_ROOM) / down)
            room = (0, _THUMB_ROOM) if canvas.portrait else (_THUMB_ROOM, _HUD_ROOM)
            foot = _FOOT_ROOM[canvas.portrait]
            clear = max(canvas.height - self._covered - foot, canvas.height / 3)
            right = min(self._left, _FIRE_ROOM)
            free = canvas.width - self._left - right
            zoom = min(zoom, clear / (self._tall + 2 * TILE), free / (self._wide + 3 * TILE))
            self._shift = (self._left - right) / 2 / zoom
            self._lift = max(0.0, self._covered - foot) / 2 / zoom
            camera.overscan = max(room[0], self._left) / zoom, max(room[1], self._covered) / zoom
        camera.frame(canvas, zoom, step_blend)
        return Lens(canvas, camera, tile_pixels, tick_blend, seconds)

    def _party(self) -> tuple[float, float, float, float]:
        """The middle and the size of the box round the heroes."""
        world = self._world
        standing = world.standing() or world.heroes
        # A fallen friend stays in view, unless left further behind than the living could be.
        heroes = [
            hero
            for hero in world.heroes
            if hero in standing or all(within_leash(world, hero, other) for other in standing)
        ]
        xs, ys = zip(*((hero.x, hero.y) for hero in heroes), *self.also_show, strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        return (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
