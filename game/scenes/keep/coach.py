"""After four idle seconds the paw points at a control or a place, but never at an answer."""

from game.dungeon.commands import FIRE, direction_in
from game.dungeon.geometry import NO_DIRECTION
from game.engine.tween import STEP
from game.engine.ui import Ui
from game.story.keep.props import Place
from game.story.keep.run import Run
from game.view.dungeon.lens import Lens
from game.view.keep.pointers import KEYS, draw_walking_keys
from game.view.keycap import draw_key
from game.view.paw import PATIENCE, draw_paw


class Coach:
    def __init__(self, run: Run, ui: Ui) -> None:
        self._run, self._ui = run, ui
        self._unmoved = self._unfired = 0.0
        self._has_walked = False

    def watch(self, command: int) -> None:
        """Once a step, with the reader's latest command."""
        stage = self._run.stage
        walking = direction_in(command) != NO_DIRECTION
        self._has_walked |= walking
        foes = any(not (monster.shielded or monster.held) for monster in stage.dungeon.monsters)
        should_wait = stage.puzzle is not None and not stage.puzzle.right
        waited_for = stage.goal or (stage.choices and not should_wait)
        self._unmoved = self._unmoved + STEP if waited_for and not walking else 0
        self._unfired = self._unfired + STEP if foes and not command & FIRE else 0

    def draw(self, lens: Lens, controls: str) -> None:
        run, stage, ui = self._run, self._run.stage, self._ui
        keys = None if controls == "touch" else KEYS.get(controls, KEYS["keys"])
        x, y = lens.point(stage.hero.x, stage.hero.y + 30)
        if run.near and keys and not run.errand:
            draw_key(ui, keys["use"], x, y + 6)
        if self._unmoved > PATIENCE:
            if keys is KEYS["keys"] and not self._has_walked:
                draw_walking_keys(ui, x, y + 46)
            place = (x + 20, y + 12) if run.near and keys else self._place(lens)
            inside = lens.canvas.box.inflate(-90, -130)
            x = min(max(place[0], inside.left), inside.right)
            y = min(max(place[1], inside.top), inside.bottom)
            draw_paw(lens.canvas, x, y, self._unmoved - PATIENCE)
        elif self._unfired > PATIENCE:
            if keys:
                draw_key(ui, keys["fire"], x, y + 46)
            button = next((t.box.center for t in ui.targets.all if t.label == "Fire"), None)
            draw_paw(lens.canvas, *(button or (x + 20, y + 52)), self._unfired - PATIENCE)

    def _place(self, lens: Lens) -> Place:
        """Each choice has its turn, in the shuffled order in which they lie."""
        stage = self._run.stage
        places = sorted(choice.prop.place for choice in stage.choices) or [stage.goal or stage.here]
        x, y = places[int(self._unmoved / 1.2) % len(places)]
        return lens.point(x + 10, y + 22)
