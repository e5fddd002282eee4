"""Three saved games, each of which can be played, kept as a file or erased."""

from collections.abc import Callable
from functools import partial

from game.content.profile import PROFILES, SAVE_SUFFIX, SAVE_VERSION, Profile
from game.content.save_file import read_save_file
from game.content.uploads import Upload
from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.records import seal
from game.engine.ui import TOUCH
from game.scenes import routes
from game.scenes.confirm import Confirm
from game.scenes.context import Game
from game.scenes.loading import Loading
from game.scenes.overlay import Overlay
from game.view.fitting import draw_fitted
from game.view.palette import FADED, INK, PAPER
from game.view.sheet import draw_sheet

_ROW = 60


class Profiles(Overlay):
    """With an `arriving` profile, the player chooses where to put it."""

    name = "menu"

    def __init__(self, game: Game, saved: dict[int, Profile], arriving: Profile | None) -> None:
        super().__init__(game)
        self._saved, self._arriving = saved, arriving

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        ui, title = self.ui, "Import to…" if self._arriving else "Saves"
        body = draw_sheet(ui, title, 480, len(PROFILES) * (_ROW + 8) + TOUCH, self.close)
        last = layout.take_bottom(body, TOUCH, 8)
        for number, row in zip(PROFILES, layout.grid(body, 1, len(PROFILES), 8), strict=True):
            profile, name = self._saved[number], f"Save {number}"
            if not (self._arriving or profile.is_blank):
                erase, export = layout.take_right(row, TOUCH, 6), layout.take_right(row, TOUCH, 6)
                ui.icon_button(export, f"Export {name}", partial(self._export, number), "download")
                ui.icon_button(erase, f"Erase {name}", partial(self._put, number, Profile()), "bin")
            active = number == self.game.settings.profile
            choose = partial(self._put, number, self._arriving) if self._arriving else None
            face = ui.card(
                row, name, choose or partial(self._play, number), "right" if active else "button"
            )
            caption = f"{name}, in use" if active else name
            top, bottom = layout.grid(layout.centered(face, face.width - 24, 44, 0), 1, 2, 0)
            draw_fitted(ui, caption, top, 20, PAPER if active else INK, "left")
            draw_fitted(ui, profile.summary, bottom, 16, PAPER if active else FADED, "left")
        if self._arriving:
            draw_fitted(ui, f"The file: {self._arriving.summary}", last, 17, FADED)
        else:
            ui.button(last, "Import a file", self.game.engine.host.page.pick_file, "plus", size=20)

    def _export(self, number: int) -> None:
        text = seal(SAVE_VERSION, self._saved[number].to_data())
        name = f"kotoba-keep-{self.game.now():%Y-%m-%d}{SAVE_SUFFIX}"
        self.game.notify(self.game.engine.host.page.offer_file(name, text))

    def _play(self, number: int, replacement: Profile | None = None) -> None:
        switch = partial(self.game.switch_profile, number, replacement)
        self.game.stack.push(Loading(self.game, switch, partial(routes.show_title, self.game)))

    def _put(self, number: int, replacement: Profile) -> None:
        old, go = self._saved[number], partial(self._play, number, replacement)
        if old.is_blank:
            go()
        else:
            warning = f"Save {number} ({old.summary}) will be gone. Export it first to keep it."
            self.game.stack.push(Confirm(self.game, warning, "Erase it", go))


async def open_profiles(game: Game, upload: Upload | None = None) -> Callable[[], object]:
    """Read every profile, and any save file that is to be imported."""
    arriving = read_save_file(upload.name, upload.data) if upload else None
    saved = {number: await game.peek_profile(number) for number in PROFILES}

    def show() -> None:
        if isinstance(game.stack.top, Profiles):
            game.stack.pop()
        game.stack.push(Profiles(game, saved, arriving))

    return show
