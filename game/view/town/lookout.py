"""Has the props and people just outside the view rasterised before they show."""

from game.engine.canvas import Box, Canvas
from game.engine.chores import Steps
from game.engine.cutout import prepare_figure
from game.town.entities import Figure
from game.town.town import Town

_AHEAD = 400  # Town units.
_STRIDE = 100  # It looks again when the view has moved this far.
_GIRTH = 200  # Of a large figure, round its foot.


class Lookout:
    def __init__(self, town: Town, prop_boxes: list[Box]) -> None:
        self._town, self._prop_boxes = town, prop_boxes
        self._from: tuple[object, ...] = ()

    def follow(self, canvas: Canvas, view: Box, zoom: float) -> None:
        here = canvas.chores, view.x // _STRIDE, view.y // _STRIDE
        if here == self._from:
            return
        self._from, near = here, view.inflate(2 * _AHEAD, 2 * _AHEAD)
        asked = canvas.cached("looked out for", set[object])

        def ask(key: object, steps: Steps) -> None:
            if key not in asked:
                asked.add(key)
                canvas.chores.add(key, steps)

        if player := self._town.player.figure:
            back = player._replace(look=f"{player.look}-back")
            ask(back, _prepare(canvas, back, zoom))
        for index in near.collidelistall(self._prop_boxes):
            prop = self._town.plan.props[index]
            ask((prop.look, prop.scale), canvas.prepare(prop.look, prop.scale * zoom))
        near.inflate_ip(2 * _GIRTH, 2 * _GIRTH)
        for entity in self._town.entities.values():
            if entity.figure and near.collidepoint(entity.position.point):
                ask(entity.figure, _prepare(canvas, entity.figure, zoom))


def _prepare(canvas: Canvas, figure: Figure, zoom: float) -> Steps:
    yield from prepare_figure(canvas, figure.look, figure.size * zoom, figure.pose, figure.grey)
    yield canvas.art.extent(figure.look)
