"""Has the props and people just outside the view rasterised before they show."""

from collections.abc import Callable

from game.engine.canvas import Box, Canvas
from game.engine.chores import Steps
from game.engine.cutout import prepare_figure
from game.town.entities import Entity, Figure
from game.town.town import Town

_AHEAD = 500  # Town units.
_STRIDE = 100  # It looks again when the view has moved this far.
_GIRTH = 150  # Of a large figure, round its foot.


class Lookout:
    def __init__(
        self, town: Town, prop_boxes: list[Box], rehearse: Callable[[Canvas, Entity], object]
    ) -> None:
        """`rehearse` makes whatever else an entity needs, such as its lettering."""
        self._town, self._prop_boxes, self._rehearse = town, prop_boxes, rehearse

    def follow(self, canvas: Canvas, view: Box, zoom: float) -> None:
        seen = canvas.cached(self, dict[object, object])
        here = view.x // _STRIDE, view.y // _STRIDE
        if seen.get("from") == here:
            return
        seen["from"], near = here, view.inflate(2 * _AHEAD, 2 * _AHEAD)
        props: dict[tuple[str, float], float] = {}
        for index in near.collidelistall(self._prop_boxes):
            prop, gap = self._town.plan.props[index], _gap(view, self._prop_boxes[index])
            props[prop.look, prop.scale] = min(gap, props.get((prop.look, prop.scale), gap))
        for (look, scale), gap in props.items():
            canvas.prepare(look, scale * zoom, gap * zoom)
        for entity in self._town.entities.values():
            x, y = entity.position.point
            box = Box(x - _GIRTH, y - 2 * _GIRTH, 2 * _GIRTH, 2 * _GIRTH)
            if (key := (entity.id, entity.figure)) not in seen and near.colliderect(box):
                steps = self._prepare(canvas, entity, zoom, seen)
                canvas.chores.add(key, steps, _gap(view, box) * zoom)

    def _prepare(
        self, canvas: Canvas, entity: Entity, zoom: float, seen: dict[object, object]
    ) -> Steps:
        figure = entity.figure
        for look in self._looks(entity, figure) if figure else ():
            yield from prepare_figure(canvas, look.look, look.size * zoom, look.grey)
            yield canvas.art.extent(look.look)
        yield self._town.front_of(entity.position.point)
        seen[entity.id, figure] = self._rehearse(canvas, entity)

    def _looks(self, entity: Entity, figure: Figure) -> list[Figure]:
        turns = entity is self._town.player
        return [figure._replace(look=f"{figure.look}-back"), figure] if turns else [figure]


def _gap(one: Box, other: Box) -> float:
    across = max(one.left - other.right, other.left - one.right)
    return max(0.0, across, one.top - other.bottom, other.top - one.bottom)
