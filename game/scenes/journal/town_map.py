"""The map of the whole town, and fast travel."""

import math
from functools import partial

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.scenes.town.travel import travel
from game.view.fitting import draw_fitted
from game.view.journal.cards import draw_note, note_height
from game.view.journal.town_map import draw_land, draw_mist
from game.view.palette import FADED, GOLD, INK, PAPER
from game.view.portrait import draw_portrait

_CRAMPED = 380


class TownMap(Overlay):
    name = "map"
    overlay = False
    closes_on = (*Overlay.closes_on, "map")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        story, library = game.profile.story, game.library
        self._districts = library.map
        self._here = library.places[story.town].within or story.town
        self._goal = ""
        self._notes = [("map", "Choose a place to travel there.")]
        if task := game.task:
            step = task.step
            self._goal = library.places[step.town].within or step.town
            self._notes.insert(0, ("star", step.text))
        self.ui.targets.focus = self._districts[self._here].en
        game.sound("page")

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui, room = self.ui, layout.inset(canvas.box, 10)
        close = Box(room.right - TOUCH, room.top, TOUCH, TOUCH)
        width = room.width if canvas.portrait else min(300, room.width * 0.29)
        # A small screen keeps its room for the map, and says only what comes next.
        roomy = min(canvas.width, canvas.height) > _CRAMPED
        notes = self._notes if roomy else self._notes[:1]
        height = sum(note_height(ui, text, width - 32) for _, text in notes) + (74 if roomy else 28)
        if canvas.portrait:
            legend = layout.take_bottom(room, height)
            room.inflate_ip(room.width * (0.22 if roomy else 0.3), 0)
        else:
            legend = layout.take_bottom(layout.take_left(room, width), height)
            room.inflate_ip(0, 0 if roomy else 40)
        place, scale = draw_land(canvas, room, self.age)
        for name, district in self._districts.items():
            if name not in self.game.library.places:
                draw_mist(canvas, *place(district.x, district.y), scale, self.age)
        plates = {
            name: self._draw_district(name, *place(district.x, district.y + 62))
            for name, district in self._districts.items()
        }
        self._draw_pins(plates[self._here], plates.get(self._goal))
        ui.panel(legend)
        legend = layout.inset(legend, 16)
        if roomy:
            draw_fitted(ui, "ことば  Kotoba", layout.take_top(legend, 36, 8), 24, align="left")
        for icon, text in notes:
            draw_note(ui, legend, icon, text)
        ui.icon_button(close, "Close", self.close, "close")

    def _draw_district(self, name: str, x: float, y: float) -> Box:
        ui, district = self.ui, self._districts[name]
        width = max(ui.canvas.typeface.width(text, 16) for text in (district.en, district.name))
        plate = Box(0, 0, max(76, width + 12), TOUCH + 6).move_to(center=(x, y + 8))
        if name not in self.game.library.places:
            ui.label(district.en, x, y - 5, 16, FADED)
        elif name in self.game.profile.story.visited:
            style = "primary" if name == self._here else "button"
            face = ui.card(plate, district.en, partial(self._go, name), style)
            color = PAPER if name == self._here else INK
            draw_fitted(
                ui, district.name, Box(face.left + 4, face.top, face.width - 8, 32), 20, color
            )
            ui.label(district.en, face.centerx, face.top + 37, 16, color)
        else:
            ui.panel(plate, "night")
            ui.icon("lock", plate.centerx, plate.top + 17, 20, PAPER)
            ui.label(district.en, plate.centerx, plate.top + 38, 16, PAPER)
        return plate

    def _draw_pins(self, here: Box, goal: Box | None) -> None:
        ui, bob = self.ui, 3 * math.sin(self.age * 4)
        if min(ui.canvas.box.size) <= _CRAMPED or ui.canvas.portrait:  # The plates lie close.
            draw_portrait(ui.canvas, "people/player", layout.square(*here.move(-1, -5).topleft, 30))
        else:
            ui.canvas.picture("ui/bubble", here.left + 6, here.top + 2)
            draw_portrait(
                ui.canvas, "people/player", layout.square(here.left + 6, here.top - 27, 30)
            )
        if goal:
            ui.icon("star", goal.right - 2, goal.top - 6 + bob, 42, INK)
            ui.icon("star", goal.right - 2, goal.top - 6 + bob, 33, GOLD)

    def _go(self, name: str) -> None:
        if name == self.game.profile.story.town:
            while self.game.stack.top.name != "world":
                self.close()
        else:
            self.game.sound("whoosh")
            travel(self.game, name, "", lambda: None)
