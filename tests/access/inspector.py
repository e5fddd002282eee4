"""Records where text, panels and targets are drawn, and says what is wrong with them."""

from itertools import combinations

from game.engine import ruby, ui
from game.engine.art import Art
from game.engine.canvas import Box, Canvas
from game.engine.chores import Chores
from game.engine.tapes import Tapes
from game.view.dungeon.view import DungeonView
from game.view.tall import Tall
from game.view.town.scenery import Scenery

LEAST_TEXT, LEAST_READING, LEAST_TARGET, LEAST_PICTURE = 16, 11, 44, 16
_PAINTERS = (
    *(f"engine.canvas.Canvas.{name}" for name in ("picture", "stamp")),
    "engine.skins._slices",
    "view.dungeon.ground.Ground.draw",
    "view.town.scenery.draw_ground",
)
_ANCHOR = {"left": 0, "center": 0.5, "right": 1}


class Inspector:
    """Sees the top scene only, and of a town or dungeon only what lies over it.

    Unless it `paints`, nothing is rasterised, which makes a drawing cheap.
    """

    def __init__(self, desk, patch, paints=False):
        self.desk, self._readings = desk, set()
        self._clear()

        def spy(owner, name, before, through=True):
            real = getattr(owner, name)

            def spying(*arguments, **keywords):
                before(*arguments, **keywords)
                return real(*arguments, **keywords) if through else None

            patch.setattr(owner, name, spying)

        spy(Canvas, "text", self._text, paints)
        spy(Canvas, "fit", self._picture, paints)
        spy(Tall, "finish", self._tall)
        spy(ui.Ui, "panel", self._panel, paints)
        spy(
            ruby.Block,
            "draw",
            lambda block, *_: self._readings.update(c.above for c, _ in block.cells),
        )
        spy(ui.Ui, "begin", self._begin)
        for place in (Scenery, DungeonView):
            patch.setattr(place, "draw", self._unseen(place.draw))
        patch.setattr(Chores, "work", self._between_frames(Chores.work))
        patch.setattr(Tapes, "play", lambda _, __, draw: draw())
        if not paints:
            for painter in _PAINTERS:
                patch.setattr(f"game.{painter}", lambda *_, **__: ())
            raster = Art.raster
            patch.setattr(
                Art,
                "raster",
                lambda art, name, scale, *more: raster(art, name, min(scale, 0.2), *more),
            )

    def faults(self, scene=None):
        scene = scene or self.desk.engine.stack.top
        screen = self.desk.engine.canvas.box.inflate(1, 1)
        found = [f"no room for a picture: {name}" for name in self.squeezed]
        if self._whole is not None:  # Paper that is shown in parts is judged as one piece.
            screen = screen.inflate(0, 4 * screen.height)
        for text, size, box, panel in self.texts:
            if size < (LEAST_READING if text in self._readings else LEAST_TEXT - 0.01):
                found.append(f"small: {text}")
            if not screen.contains(box):
                found.append(f"off screen: {text}")
            elif panel and not panel.contains(box):
                found.append(f"clipped: {text}")
            found += [
                f"under a button: {text}"
                for other in self.buttons
                if other is not panel
                and other.inflate(-4, -4).colliderect(box)
                and not (panel and other.contains(panel))
            ]
        for (one, _, here, _), (other, _, there, _) in combinations(self.texts, 2):
            if here.colliderect(there):
                found.append(f"overlap: {one} / {other}")
        return found + _target_faults(self._widgets(scene), screen)

    def buttons_on_show(self):
        """The labels of all that is pressed, as against walked up to or held like a stick."""
        scene = self.desk.engine.stack.top
        playing = scene.name in ("world", "dungeon")
        return [t.label for t in scene.ui.targets.all if not playing or t.box in self.buttons]

    def _widgets(self, scene):
        """Things in a town or dungeon lie where they lie, and words are as wide as they are."""
        targets = [
            t for t in self._whole or scene.ui.targets.all if not t.label.startswith("Look up ")
        ]
        if scene.name in ("world", "dungeon"):
            return [t for t in targets if t.passive or t.box in self.buttons]
        return targets

    def _clear(self):
        self.texts, self.panels, self.buttons = [], [], []
        self.squeezed, self._whole = [], None

    def _tall(self, tall, owner):
        if tall.parts > 1:
            self._whole = list(owner.targets.all)

    def _begin(self, owner):
        if owner is self.desk.engine.stack.top.ui:
            self._clear()

    def _unseen(self, draw):
        def drawing(*arguments, **keywords):
            draw(*arguments, **keywords)
            self._clear()

        return drawing

    def _between_frames(self, work):
        """A chore may draw text off the screen, to have it ready."""

        def working(*arguments, **keywords):
            seen = len(self.texts)
            work(*arguments, **keywords)
            del self.texts[seen:]

        return working

    def _picture(self, _, name, box, *__, **___):
        self.squeezed += [name] * (min(box.size) < LEAST_PICTURE)

    def _panel(self, _, box, style="paper", alpha=1.0):
        if style == "focus" or self._whole is not None:
            return
        self.panels.append(box.copy())
        if style in ("button", "primary", "wood", "dark", "right"):
            self.buttons.append(self.panels[-1])

    def _text(self, canvas, text, x, y, size, color, align="center", **_):
        if not text.strip() or self._whole is not None:
            return
        width = canvas.typeface.width(text, size)
        # The ink, which is a little less than the em.
        box = Box(x - width * _ANCHOR[align] + 1, y - size * 0.4, width - 2, size * 0.8)
        panel = next((p for p in reversed(self.panels) if p.collidepoint(box.center)), None)
        self.texts.append((text, size, box, panel))


def _target_faults(targets, screen):
    found = [f"small target: {t.label}" for t in targets if min(t.box.size) < LEAST_TARGET - 0.1]
    found += [f"target off screen: {t.label}" for t in targets if not screen.contains(t.box)]
    return found + [
        f"targets overlap: {one.label} / {other.label}"
        for one, other in combinations(targets, 2)
        if one.box.inflate(-1, -1).colliderect(other.box)
        and not other.label.startswith(f"{one.label}: ")  # A stepper's own arrows.
    ]
