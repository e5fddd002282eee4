"""The quest log and the bag."""

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import LEAST_TOUCH, TOUCH
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.journal.page import Page
from game.scenes.talk.panel import Panel
from game.story.conditions import count
from game.story.progress import PURSE
from game.story.quests import Quest, QuestStep
from game.view.fitting import draw_fitted
from game.view.journal.book import draw_cat
from game.view.journal.cards import draw_heading, draw_note, note_height
from game.view.pager import draw_pager, paginate
from game.view.palette import FADED, GOLD, PINE, WOOD
from game.view.portrait import draw_portrait

_FACE = 76
_POCKET = 92


class QuestPage(Page):
    def prepare(self) -> None:
        variables, quests = self.game.profile.story.variables, self.game.library.quests.values()
        self._rows: list[tuple[Quest, QuestStep | None]] = [
            *self.game.tasks,
            *((quest, None) for quest in reversed(quests) if quest.is_done(variables)),
        ]

    def draw(self, box: Box) -> None:
        ui = self.ui
        if not self.has_facing and self._bag_height(box) < box.height * 0.56:
            self.draw_facing(layout.take_bottom(box, self._bag_height(box), 12))
        elif not self.has_facing:
            bar = Box(box.topleft, (box.width, LEAST_TOUCH))
            ui.button(layout.take_right(bar, 96, 8), "Bag", self._open_bag, "bag", size=18)
            ui.button(layout.take_right(bar, 96), "Map", self._open_map, "map", size=18)
            layout.take_top(box, 14)
        draw_heading(ui, box, "Quests")
        heights = [self._height(*row, box.width) for row in self._rows]
        leaves = paginate(heights, box.height - (TOUCH + 8) * (sum(heights) > box.height))
        self.leaf = min(self.leaf, len(leaves) - 1)
        if len(leaves) > 1:
            draw_pager(ui, box, self.leaf, len(leaves), self.turn_to)
        for index in leaves[self.leaf]:
            quest, step = self._rows[index]
            if step:
                self._draw_open(layout.take_top(box, heights[index] - 10, 10), quest, step)
            else:
                draw_note(ui, box, "check", quest.title, PINE)

    def draw_facing(self, box: Box) -> None:
        button = layout.centered(layout.take_bottom(box, TOUCH, 10), 200, TOUCH, 0)
        self.ui.button(button, "Map", self._open_map, "map")
        draw_heading(self.ui, box, "Bag")
        BagPanel(self.game, self.ui).draw(box)

    def _bag_height(self, box: Box) -> float:
        return BagPanel(self.game, self.ui).height(box.width) + 2 * TOUCH + 8

    def _height(self, quest: Quest, step: QuestStep | None, width: float) -> float:
        if step is None:
            return note_height(self.ui, quest.title, width)
        room, text = width - _FACE - 32, self.ui.paragraph_height
        return max(_FACE, text(quest.title, room, 21) + text(step.text, room) + 22) + 30

    def _draw_open(self, card: Box, quest: Quest, step: QuestStep) -> None:
        ui, library = self.ui, self.game.library
        ui.panel(card, "plain", 0.7)
        ui.canvas.fill(Box(card.left, card.top + 8, 4, card.height - 16), GOLD)
        card = layout.inset(card, 10)
        face = layout.square(*layout.take_left(card, _FACE, 12).center, _FACE)
        ui.panel(face, "well")
        if (speaker := library.cast.get(step.target)) and speaker.figure:
            draw_portrait(ui.canvas, speaker.figure, layout.inset(face, 3))
        else:
            picture = "words/castle" if step.target == "keep" else "people/cat"
            ui.canvas.fit(picture, layout.inset(face, 8))
        ui.paragraph(quest.title, card, 21)
        ui.paragraph(step.text, card, 18, FADED)
        district = library.map[library.places[step.town].within or step.town]
        ui.paragraph(f"Chapter {max(1, quest.chapter)}, {district.en}", card, 16, PINE)

    def _open_bag(self) -> None:
        self.show("Bag", lambda ui: BagPanel(self.game, ui))

    def _open_map(self) -> None:
        routes.show_map(self.game)


def _contents(game: Game) -> list[tuple[str, str, int]]:
    """Picture, name and number of each thing in the bag, the purse first."""
    library, variables = game.library, game.profile.story.variables
    things = [
        (word.picture, word.text, number)
        for name, item in library.items.items()
        if (number := count(variables, name)) and (word := library.lexicon[item.word])
    ]
    return [("coin", f"¥{count(variables, PURSE)}", 1), *things]


class BagPanel(Panel):
    def height(self, width: float) -> float:
        return self._shape(width)[1] * (_POCKET + 8) - 8

    def draw(self, box: Box) -> None:
        ui, things = self.ui, _contents(self.game)
        pockets = layout.take_top(box, min(box.height, self.height(box.width)), 8)
        for index, cell in enumerate(layout.grid(pockets, *self._shape(box.width), 8)):
            ui.panel(cell, "well", 1 if index < len(things) else 0.35)
            if index < len(things):
                picture, name, number = things[index]
                inside = layout.inset(cell, 6)
                draw_fitted(ui, name, layout.take_bottom(inside, 22, 2), 18)
                if picture:
                    ui.canvas.fit(f"words/{picture}", inside)
                if number > 1:
                    ui.label(f"×{number}", inside.right, inside.top + 8, 16, WOOD, "right")
        if box.height > 200:
            draw_cat(ui.canvas, layout.centered(box, 200, 150), self.game.stack.top.age)

    def _shape(self, width: float) -> tuple[int, int]:
        columns = int((width + 8) // (_POCKET + 8))
        return columns, max(2, -(-len(_contents(self.game)) // columns))
