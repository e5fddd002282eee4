"""A town on screen: ground, then props and people from back to front, then what floats above."""

import math
from operator import itemgetter

from game.engine import layout
from game.engine.camera import Camera
from game.engine.canvas import Box, Canvas
from game.engine.cutout import draw_figure
from game.engine.tween import STEP, clamp, overshoot
from game.town.entities import Entity, Gesture, Label
from game.town.plan import Prop
from game.town.town import STROLL, Town
from game.view.town.effects import Effects
from game.view.town.ground import draw_ground
from game.view.town.labels import Labels
from game.view.town.lookout import FAR, STOOD_IN_FOR, Lookout

_THOUGHT_SECONDS = 3.0
_TILE = 38
_SMALL = 105
_VAST = 600_000  # Square units. Rather than wait for such a prop, a town opens with it rough.


class Scenery:
    def __init__(self, town: Town, labels: Labels, effects: Effects) -> None:
        self.town, self.labels, self.effects = town, labels, effects
        self.camera = Camera(town.plan.page.width, town.plan.page.height)
        self._prop_boxes = [Box(*prop.box) for prop in town.plan.props]
        self._lookout = Lookout(town, self._prop_boxes, self._rehearse)
        self._reaches: dict[tuple[str, float], tuple[float, float, float]] = {}
        self._appeared = {town.player.id}
        self.shown: list[Entity] = []  # In the last drawing.
        self.camera.jump(*town.player.position.point)

    @property
    def now(self) -> float:
        return self.town.clock * STEP

    def draw(self, canvas: Canvas, blend: float) -> None:
        camera = self.camera
        zoom = round(clamp(min(canvas.width / 520, canvas.height / 620), 0.66, 1.16) * 50) / 50
        camera.frame(canvas, zoom, blend)
        view = Box(camera.left, camera.top, camera.width, camera.height)
        draw_ground(canvas, camera, self.town.plan)
        self.effects.drain(canvas, camera)
        entities = self.shown = [
            e for e in self.town.entities.values() if self._in(view, canvas, e)
        ]
        props = self.town.plan.props
        standing: list[tuple[float, Prop | Entity]] = [
            (props[index].y, props[index]) for index in view.collidelistall(self._prop_boxes)
        ]
        standing += [(self._depth(entity), entity) for entity in entities]
        for _, thing in sorted(standing, key=itemgetter(0)):
            if isinstance(thing, Entity):
                self._draw_entity(canvas, thing, blend)
            else:
                self._draw_prop(canvas, thing)
        self.effects.draw(canvas, camera)
        for entity in entities:
            if entity.label and not entity.home.board:
                self._draw_tag(canvas, entity, entity.label)
        for entity in entities:
            if entity.thought:
                self._draw_thought(canvas, entity, entity.thought)
        self._lookout.follow(canvas, view, zoom)

    def box_of(self, canvas: Canvas, entity: Entity) -> Box:
        """Where an entity is on screen."""
        zoom = self.camera.zoom
        x, y = self.camera.to_screen(*entity.position.point)
        if board := entity.home.board:
            return Box(self.camera.to_screen(*board[:2]), (board.width * zoom, board.height * zoom))
        if entity.figure is None:
            return layout.square(x, y - 20 * zoom, 64 * zoom)
        scale = zoom * entity.figure.size
        left, top, width, height = (side * scale for side in canvas.art.extent(entity.figure.look))
        return Box(x - left - width if entity.position.left else x + left, y + top, width, height)

    def _rehearse(self, canvas: Canvas, entity: Entity) -> None:
        """Draw its writing off the screen, so that the letters are ready."""
        if entity.label and entity.home.board:
            board = self.box_of(canvas, entity).move_to(right=-FAR)
            self.labels.draw_board(canvas, entity.label.text, board)
        elif entity.label:
            self.labels.draw_tiles(canvas, entity.label.text, 0, -FAR, self._tile_side(), 0)

    def _tile_side(self) -> int:
        return max(34, round(_TILE * self.camera.zoom))

    def _in(self, view: Box, canvas: Canvas, entity: Entity) -> bool:
        if board := entity.home.board:
            return view.colliderect(board)
        x, y, figure = entity.position.x, entity.position.y, entity.figure
        if not view.colliderect(x - FAR, y - FAR, 2 * FAR, 2 * FAR):
            return False  # Roughly first, so that the art of what is far away is not even read.
        if figure is None:
            return True
        if entity.id not in self._appeared and self._lookout.awaits(canvas, entity):
            return False  # Better to come into view a moment late than to stall the game.
        reach = self._reaches.get((figure.look, figure.size))
        if reach is None:
            left, top, width, height = (n * figure.size for n in canvas.art.drawing(figure.look)[0])
            reach = max(-left, left + width) + _TILE, top - 2 * _TILE, height + 4 * _TILE
            self._reaches[figure.look, figure.size] = reach
        return view.colliderect(x - reach[0], y + reach[1], 2 * reach[0], reach[2])

    def _depth(self, entity: Entity) -> float:
        support = self.town.entities.get(entity.figure.on) if entity.figure else None
        # Whoever shares a spot with a thing is sitting on it.
        return support.position.y + 0.2 if support else entity.position.y + 0.1 * entity.answers

    def _draw_prop(self, canvas: Canvas, prop: Prop) -> None:
        player, (left, top, width, height) = self.town.player.position, prop.box
        alpha = 1.0
        if height > 200 and player.y < prop.y:  # Tall scenery thins as the player goes behind it.
            across = min(player.x - left, left + width - player.x)
            alpha -= 0.5 * clamp((min(across, player.y - 60 - top, prop.y - player.y) - 30) / 40)
        x, y = self.camera.to_screen(prop.x, prop.y)
        scale = prop.scale * self.camera.zoom
        if width * height > _VAST:
            canvas.prepare(prop.look, scale, STOOD_IN_FOR)
        canvas.picture(prop.look, x, y, scale, flip=prop.flip, alpha=alpha)

    def _draw_entity(self, canvas: Canvas, entity: Entity, blend: float) -> None:
        position, figure = entity.position, entity.figure
        if entity.label and entity.home.board:
            self.labels.draw_board(canvas, entity.label.text, self.box_of(canvas, entity))
        if figure is None:
            return
        behind = 1 - blend
        x, y = position.x - position.moved[0] * behind, position.y - position.moved[1] * behind
        if entity.pickup:
            y -= 6 + 4 * math.sin(self.now * 4 + x)
        look, back = figure.look, f"{figure.look}-back"
        if position.away and entity is self.town.player:
            look = back
        scale = figure.size * self.camera.zoom
        self._appeared.add(entity.id)
        # A thing that has just become something else springs into shape.
        became = (self.town.clock - entity.changed_at) * STEP / 0.35
        springs = became < 1 and not canvas.art.drawing(look).figure
        draw_figure(
            canvas,
            look,
            *self.camera.to_screen(x, y),
            scale,
            *self._pose(canvas, entity, look),
            grow=0.5 + 0.5 * overshoot(became) if springs else 1.0,
            flip=position.left,
            grey=figure.grey,
        )

    def _pose(self, canvas: Canvas, entity: Entity, look: str) -> tuple[str, float]:
        """Which pose an entity is in, and for how long it has been."""
        cut_out, clock = canvas.art.drawing(look).figure, self.town.clock
        if entity.gesture and cut_out and (pose := cut_out.poses.get(entity.gesture.name)):
            seconds = (clock - entity.gesture.since) * STEP
            if pose.then != "idle" or seconds < pose.seconds:
                return entity.gesture.name, seconds
        resting = entity.figure.pose if entity.figure else "idle"
        if any(entity.position.moved) and resting != "erased":
            strolling = entity.position.route and entity.position.speed == STROLL
            return "walk", self.now * (0.6 if strolling else 1.25)
        # Out of step with each other, or the whole street would blink at once.
        offset = entity.home.x % 7 if resting == "idle" else 0
        return resting, (clock - entity.changed_at) * STEP + offset

    def _draw_tag(self, canvas: Canvas, entity: Entity, label: Label) -> None:
        box = self.box_of(canvas, entity)
        side = self._tile_side()
        above, below = box.top - side / 2 - 2, box.bottom + side / 2 + 16
        # Above a small thing, its tiles would cover the faces around it.
        auto = below if box.height < _SMALL * self.camera.zoom else above
        y = {"auto": auto, "above": above, "on": box.centery + 4, "below": below}[label.tag]
        self.labels.draw_tiles(canvas, label.text, box.centerx, y, side, self.now)

    def _draw_thought(self, canvas: Canvas, entity: Entity, thought: Gesture) -> None:
        age = (self.town.clock - thought.since) * STEP
        if age < _THOUGHT_SECONDS:
            box = self.box_of(canvas, entity)
            x, y = box.centerx + 12, box.top
            canvas.picture("ui/thought", x, y, grow=overshoot(clamp(age * 4)))
            picture = Box(0, 0, 72, 54).move_to(center=(x + 28, y - 69))
            canvas.fit(f"words/{thought.name}", picture, alpha=clamp(age * 6 - 1))
