"""A whole town at a glance: bright where feet may go, with a badge on each marker."""

import pygame

from game.engine import svg
from game.engine.atlas import Sprite
from game.engine.canvas import Box
from game.engine.ui import Ui
from game.town.plan import Plan
from game.view.palette import INDIGO, NIGHT, PAPER, PINE, RUST, WOOD

_BADGES = {
    "start": ("play", PINE),
    "npcs": ("talk", RUST),
    "items": ("bag", WOOD),
    "signs": ("book", INDIGO),
    "triggers": ("star", NIGHT),
    "exits": ("next", NIGHT),
}


def draw_plan(plan: Plan, ui: Ui, room: Box) -> None:
    canvas, page = ui.canvas, plan.page
    zoom = min(room.width / page.width, room.height / page.height)
    scale = zoom * canvas.density
    left, top = room.centerx - page.width * zoom / 2, room.centery - page.height * zoom / 2

    def make() -> Sprite:
        ground = svg.rasterise(plan.ground, svg.Bounds(*page), scale)
        shade = pygame.Surface(ground.surface.size, pygame.SRCALPHA)
        shade.fill((*NIGHT, 130))
        for row in range(shade.height):
            for start, end in plan.walkable.spans((row + 0.5) / scale):
                strip = pygame.Rect(start * scale, row, (end - start) * scale + 1, 1)
                shade.fill((*PAPER, 40), strip.clip(shade.get_rect()))
        ground.surface.blit(shade)
        return canvas.atlas.add(ground)

    key = "plan", plan.ground, plan.walkable, scale
    canvas.stamp(canvas.cached(key, make), left, top)
    for marker in plan.markers.values():
        x, y = Box(marker.board).center if marker.board else (marker.x, marker.y)
        x, y = left + x * zoom, top + y * zoom
        if marker.layer in _BADGES and room.collidepoint(x, y):
            icon, color = _BADGES[marker.layer]
            canvas.picture("ui/disc", x, y, 0.2, color=color)
            ui.icon(icon, x, y, 13, PAPER)
