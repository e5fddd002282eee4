"""A dungeon on screen, layer by layer."""

from collections.abc import Callable

from game.content.looks import Looks
from game.dungeon.world import World
from game.engine.canvas import Canvas
from game.engine.chores import Steps
from game.engine.cutout import prepare_figure
from game.engine.events import Bus
from game.engine.tween import STEP
from game.view.dungeon import fixtures, shots
from game.view.dungeon.effects import Effects
from game.view.dungeon.foes import Foes
from game.view.dungeon.framing import Framing
from game.view.dungeon.ground import Ground
from game.view.dungeon.heroes import Heroes
from game.view.dungeon.lens import Lens
from game.view.dungeon.reactions import Reactions

Layer = Callable[[Lens], object]

_SLOT = "dungeon art"
_SMALL_ART = ("keep/fx-*", 2), ("keep/fx-*", 1), ("keep/shot-*", 1), ("keep/treasure-*", 1)


def art_folders(theme: str) -> tuple[str, str]:
    """What must be fetched before a view in this theme is drawn."""
    return "assets/art/keep", f"assets/art/themes/{theme}"


class DungeonView:
    """Reads the world and hears its events; changes neither."""

    def __init__(
        self, world: World, theme: str, looks: Looks, bus: Bus, tiles_across: float
    ) -> None:
        self.framing = Framing(world, tiles_across)
        self.camera = self.framing.camera
        self.effects = Effects()
        self.foes = Foes(world)
        self.heroes = Heroes(world, looks)
        # The kinds of monster to get ready, in order.
        self.coming = sorted({each.kind for each in (*world.generators, *world.monsters)})
        self._world, self._theme, self._looks = world, theme, looks
        self._ground = Ground(world.level, theme, looks.lamps[theme].rgb)
        Reactions(bus, self.effects, self.camera, looks)

    @property
    def seconds(self) -> float:
        return self.effects.now

    def step(self) -> None:
        self.framing.step()
        self.effects.step()

    def draw(
        self, canvas: Canvas, step_blend: float, tick_blend: float, under: Layer, over: Layer
    ) -> None:
        """The two blends differ only while the dungeon's time is slowed."""
        world = self._world
        lens = self.framing.lens(canvas, step_blend, tick_blend, self.seconds + step_blend * STEP)
        self._ground.draw(lens)
        self.effects.draw_floor(lens)
        self.heroes.draw_light(lens)
        fixtures.draw_flat(lens, world)
        shots.draw_landing_spots(lens, world)
        self.foes.draw_warnings(lens)
        under(lens)
        fixtures.draw_standing(lens, world, self._theme, self._looks)
        self.foes.draw(lens)
        shots.draw_shots(lens, world, self._looks)
        self.heroes.draw(lens)
        self.effects.draw_air(lens)
        over(lens)
        canvas.latest(
            _SLOT,
            (self, lens.tile_pixels),
            lambda: canvas.chores.add((_SLOT,), self._prepare(lens)),
        )

    def _prepare(self, lens: Lens) -> Steps:
        """Rasterise what a fight is likely to need, so that first sightings cost no frames."""
        canvas = lens.canvas
        yield from canvas.art.read_rigs()
        for hero in list(self._world.heroes):
            for side in ("", "-back"):
                yield from prepare_figure(canvas, f"keep/hero-{hero.kind}{side}", lens.scale)
        yield from self.foes.prepare(lens, self.coming)
        for pattern, size in _SMALL_ART:
            for name in canvas.art.names(pattern):
                yield canvas.sprite(name, lens.scale * size)
