"""The unseen geometry of towns and dungeons, drawn over them."""

from game.dungeon.geometry import TILE
from game.dungeon.world import World
from game.engine import layout
from game.engine.camera import Camera
from game.engine.canvas import WHITE, Box, Canvas, Color
from game.town.area import Area
from game.town.plan import Plan
from game.view.palette import NIGHT

_GREEN, _MAGENTA, _CYAN, _YELLOW = (60, 255, 110), (255, 70, 230), (70, 230, 255), (255, 235, 70)
_STRIPE = 12


def draw_town_geometry(canvas: Canvas, camera: Camera, plan: Plan) -> None:
    _draw_area(canvas, camera, plan.walkable, _GREEN)
    for name, marker in plan.markers.items():
        color = _MAGENTA if marker.area else _YELLOW if marker.board else _CYAN
        if marker.area:
            _draw_area(canvas, camera, marker.area, color)
        if marker.board:
            _draw_box(canvas, camera, Box(marker.board), color)
        x, y = camera.to_screen(marker.x, marker.y)
        if canvas.box.collidepoint(x, y):
            canvas.fill(layout.square(x, y, 7), color)
            canvas.text(name, x, y + 14, 16, WHITE, outline=NIGHT)


def draw_dungeon_geometry(canvas: Canvas, camera: Camera, world: World) -> None:
    grid, seen = world.grid, set()
    for cell, solid in enumerate(grid.solid):
        x, y = grid.x_of(cell), grid.y_of(cell)
        if not camera.sees(x - TILE, y - TILE, x + TILE, y + TILE):
            continue
        if solid:
            _draw_box(canvas, camera, layout.square(x, y, TILE), _MAGENTA)
        seen |= set(grid.occupants[cell])
    for entity in (*seen, *world.shots):
        box = Box(0, 0, 2 * entity.half_width, 2 * entity.half_height)
        _draw_box(canvas, camera, box.move_to(center=(entity.x, entity.y)), _GREEN)


def _draw_area(canvas: Canvas, camera: Camera, area: Area, color: Color) -> None:
    top, bottom = max(area.top, camera.top), min(area.bottom, camera.top + camera.height)
    for y in range(int(top // _STRIPE) * _STRIPE, int(bottom), _STRIPE):
        for left, right in area.spans(y):
            canvas.fill(
                Box(camera.to_screen(left, y), ((right - left) * camera.zoom, 2)), color, 0.4
            )
    canvas.renderer.draw_color = (*color, 255)
    for edge in area.edges:
        (x0, y0), (x1, y1) = camera.to_screen(*edge[:2]), camera.to_screen(*edge[2:4])
        scale = canvas.density
        canvas.renderer.draw_line((x0 * scale, y0 * scale), (x1 * scale, y1 * scale))


def _draw_box(canvas: Canvas, camera: Camera, box: Box, color: Color) -> None:
    shown = Box(camera.to_screen(*box.topleft), (box.width * camera.zoom, box.height * camera.zoom))
    canvas.renderer.draw_color = (*color, 255)
    canvas.renderer.draw_rect(canvas.pixels(shown))
