"""Has the props and people just outside the view rasterised before they show."""

from collections.abc import Callable

from game.engine.canvas import Box, Canvas
from game.engine.chores import Steps
from game.engine.cutout import prepare_figure
from game.town.entities import Entity, Figure
from game.town.town import WALK, Town

FAR = 520  # No figure reaches this far from its foot.
_AHEAD, _KEPT = 360, 440  # Town units beyond the view.
_STRIDE = 100  # It looks again when the view has moved this far.
_ASIDE = 200  # Added to the distance of what the player is not walking towards.
_SOON = 50  # A prop this near that is not yet made may well be late.
STOOD_IN_FOR = 45  # Added to a prop's distance: nothing stands in for a person who is late.
_GIRTH = 150  # Of a large figure, round its foot.


class Lookout:
    def __init__(
        self, town: Town, prop_boxes: list[Box], rehearse: Callable[[Canvas, Entity], object]
    ) -> None:
        """`rehearse` makes whatever else an entity needs, such as its lettering."""
        self._town, self._prop_boxes, self._rehearse = town, prop_boxes, rehearse
        self._kept: set[tuple[str, float]] = set()

    def follow(self, canvas: Canvas, view: Box, zoom: float) -> None:
        seen = canvas.cached(self, dict[object, object])
        dx, dy = (round(step / WALK) for step in self._town.player.position.moved)
        here = view.x // _STRIDE, view.y // _STRIDE, dx, dy
        if seen.get("from") == here:
            return
        seen["from"], near = here, view.inflate(2 * _AHEAD, 2 * _AHEAD)
        path = view.union(view.move(dx * _AHEAD, dy * _AHEAD))

        def distance(box: Box) -> float:
            gap = _gap(view, box)
            return gap / 4 if path.colliderect(box) else gap + _ASIDE

        props: dict[tuple[str, float], float] = {}
        for index in near.collidelistall(self._prop_boxes):
            prop, gap = self._town.plan.props[index], distance(self._prop_boxes[index])
            props[prop.look, prop.scale] = min(gap, props.get((prop.look, prop.scale), gap))
        for (look, scale), gap in props.items():
            canvas.prepare(look, scale * zoom, gap + STOOD_IN_FOR)
            if 0 < gap < _SOON:
                canvas.prepare_rough(look, scale * zoom)
        self._release_far_props(canvas, view, zoom)
        within_reach = view.inflate(2 * (FAR + _STRIDE), 2 * (FAR + _STRIDE))
        for entity in self._town.entities.values():
            x, y = entity.position.point
            if (key := (entity.id, entity.figure)) not in seen and within_reach.collidepoint(x, y):
                box = Box(x - _GIRTH, y - 2 * _GIRTH, 2 * _GIRTH, 2 * _GIRTH)
                canvas.chores.add(key, self._prepare(canvas, entity, zoom, seen), distance(box) / 2)

    def awaits(self, canvas: Canvas, entity: Entity) -> bool:
        return canvas.awaits((entity.id, entity.figure))

    def _release_far_props(self, canvas: Canvas, view: Box, zoom: float) -> None:
        props, around = self._town.plan.props, view.inflate(2 * _KEPT, 2 * _KEPT)
        kept = {(props[n].look, props[n].scale) for n in around.collidelistall(self._prop_boxes)}
        for look, scale in self._kept - kept:
            canvas.release(look, scale * zoom)
        self._kept = kept

    def _prepare(
        self, canvas: Canvas, entity: Entity, zoom: float, seen: dict[object, object]
    ) -> Steps:
        for look, _, size, grey, _ in self._figures(entity):
            yield from prepare_figure(canvas, look, size * zoom, grey)
        yield entity.figure and canvas.art.extent(entity.figure.look)
        yield self._town.front_of(entity.position.point)
        seen[entity.id, entity.figure] = self._rehearse(canvas, entity)

    def _figures(self, entity: Entity) -> list[Figure]:
        figures = [entity.figure] if entity.figure else []
        if entity is self._town.player:
            figures += [figure._replace(look=f"{figure.look}-back") for figure in figures]
        return figures


def _gap(one: Box, other: Box) -> float:
    across = max(one.left - other.right, other.left - one.right)
    return max(0.0, across, one.top - other.bottom, other.top - one.bottom)
