"""Daily: today's floor, and the calendar of days played."""

from datetime import date, timedelta
from functools import partial

from game.content.floors import read_kit
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.ui import TOUCH
from game.japanese.memory import study_day
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.custom.clipboard import copy_text
from game.scenes.keep.outing import NEEDS, Outing
from game.scenes.keep.result import ResultCard
from game.scenes.loading import Loading
from game.scenes.overlay import Overlay
from game.story.daily import FEWEST_WORDS, Tally, neediest_words, result_line, seed_of
from game.story.keep.generated.floor import mood_of
from game.view.calendar import draw_month
from game.view.fitting import draw_fitted
from game.view.marks import draw_marks
from game.view.palette import FADED, RUST
from game.view.sheet import draw_sheet
from game.view.tall import Tall


def show_daily(game: Game, seed: str | None = None) -> None:
    """With a seed, that floor is played in place of today's, and the calendar is left alone."""
    if seed is not None and not (seed.isdecimal() and len(seed) <= 20):
        game.notify(f"“{seed[:30]}” will not do for seed: give a whole number.")
        return
    menu = partial(DailyMenu, game, None if seed is None else int(seed))
    fetch = partial(game.assets.fetch, *NEEDS)
    game.stack.push(Loading(game, fetch, lambda: game.stack.push(menu())))


class DailyMenu(Overlay):
    name = "daily"

    def __init__(self, game: Game, seed: int | None) -> None:
        super().__init__(game)
        self._today = date.fromisoformat(study_day(game.now()))
        self._month = self._today.replace(day=1)
        self._tall = Tall()
        self._day = self._today.isoformat() if seed is None else ""
        self._seed = seed_of(self._today) if seed is None else seed
        self._title = f"Daily {self._day}" if self._day else f"Floor {seed}"
        self._mood, self._name = mood_of(read_kit(game.root).plans, self._seed)
        self._words = neediest_words(game.tutor, game.profile.words)

    def draw(self, canvas: Canvas, blend: float) -> None:
        body = draw_sheet(
            self.ui,
            self._title,
            720,
            590 if canvas.portrait else 300,
            self.close,
            self._tall if canvas.portrait else None,
        )
        if canvas.portrait:
            self._draw_today(layout.take_top(body, 270, 14))
        else:
            self._draw_today(layout.take_left(body, body.width / 2 - 12, 24))
        self._draw_calendar(body)
        if canvas.portrait:
            self._tall.finish(self.ui)

    def _draw_today(self, box: Box) -> None:
        ui, game = self.ui, self.game
        marks, buttons = game.profile.daily.get(self._day), layout.take_bottom(box, 54, 8)
        draw_fitted(ui, self._name, layout.take_top(box, 34, 4), 24, RUST)
        if len(self._words) < FEWEST_WORDS:
            text = (
                f"The keep opens to anyone with {FEWEST_WORDS} words, and you have"
                f" {len(self._words) or 'none'} so far."
                " A little of the story will get you there."
            )
            ui.button(
                buttons, "Learn some words", partial(routes.play_story, game), "play", "primary"
            )
        elif marks:
            text = "Done for today. There is a new floor tomorrow, or whenever you are next here."
            copy, again = layout.grid(buttons, 2, 1)
            line = result_line(self._title, marks)
            ui.button(copy, "Copy result", partial(copy_text, game, line), style="primary", size=20)
            ui.button(again, "Play again", self._play, size=20)
            draw_marks(ui, layout.take_bottom(box, 28, 4), marks)
        else:
            text = (
                f"The same rooms for everyone, with the {len(self._words)} words that you most"
                " need to see again. About five minutes."
            )
            ui.button(buttons, "Play", self._play, "play", "primary", 26)
        words = layout.take_bottom(box, ui.paragraph_height(text, box.width, 17), 6)
        ui.paragraph(text, words, 17, align="center")
        side, mood = min(box.height, 84), self._mood
        cells = layout.row_of(*box.center, [side * 0.8] * 3, side, 16)
        for kind, cell in zip((mood.swarm, mood.brute, mood.sniper), cells, strict=True):
            ui.canvas.fit(f"keep/monster-{kind}", cell)

    def _draw_calendar(self, box: Box) -> None:
        ui, played = self.ui, self.game.profile.daily
        ui.panel(box, "well")
        box = layout.inset(box, 8)
        heading = layout.take_top(box, TOUCH - 4, 4)
        if played and min(played) < self._month.isoformat():
            ui.icon_button(heading.move_to(width=TOUCH), "Earlier", partial(self._turn, -1), "back")
        if self._month < self._today.replace(day=1):
            later = heading.move_to(width=TOUCH, right=heading.right)
            ui.icon_button(later, "Later", partial(self._turn, 31), "next")
        ui.label(f"{self._month:%B %Y}", *heading.center, 20)
        total = f"{len(played)} day{'s' * (len(played) != 1)} played."
        total += " Gaps cost nothing." * (box.width > 270)
        ui.label(total, *layout.take_bottom(box, 24).center, 16, FADED)
        draw_month(ui, box, self._month, self._today, played)

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def _play(self) -> None:
        Outing(self.game, self._words, self._seed, self._finish).begin()

    def _finish(self, tally: Tally) -> None:
        game = self.game
        if self._day:
            game.profile.daily.setdefault(self._day, tally.marks)  # The first result stands.
            game.save()

        def back() -> None:
            routes.show_title(game)
            show_daily(game)

        game.stack.reset(ResultCard(game, self._title, tally, ("Calendar", back)))
