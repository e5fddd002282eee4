"""The widget kit. A scene declares its widgets as it draws; all are recorded for observers."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeVar, TypeVarTuple

from game.engine import layout
from game.engine.canvas import Align, Box, Canvas, Color
from game.engine.input import Input
from game.engine.skins import draw_skin
from game.engine.targets import Target, Targets

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

TOUCH = 48  # The side of a comfortable target.
LEAST_TOUCH = 44
SMALLEST_TEXT = 16
LEADING = 1.4


class Theme(NamedTuple):
    """Art is found by convention: `ui/skin-STYLE` and `ui/icon-NAME`."""

    background: Color
    text: Color
    text_on: Mapping[str, Color]  # By style, where it differs from `text`.
    feedback: Callable[[Literal["move", "confirm"]], object]


class Ui:
    def __init__(
        self,
        theme: Theme,
        input: Input,
        canvas: Callable[[], Canvas],
        wording: Callable[[str], str],
    ) -> None:
        self.wording = wording  # From a button's label to what is written on it.
        self.theme = theme
        self.targets = Targets(theme.feedback)
        self.text: list[str] = []  # What can be read now.
        self.reword = input.bindings.reword
        self._input = input
        self._canvas = canvas

    @property
    def canvas(self) -> Canvas:
        return self._canvas()

    def prompt(self, key: str, pad: str) -> str:
        """Today's name for a shipped key or pad button, whichever is in use; else nothing."""
        return self.reword(
            {"keys": f"{{{key}}}", "pad": f"{{pad {pad}}}"}.get(self._input.last_used, "")
        )

    def begin(self) -> None:
        self.text = []
        self.targets.all = []

    def steady(self, draw: Callable[[*Ts], T], *details: *Ts) -> T:
        """Call `draw`, or repeat its widgets if the last frame drew them with the same details.

        They must be all that it depends on. It may draw anything but a figure in a pose.
        """
        targets, texts, count = self.targets, len(self.text), len(self.targets.all)

        def record() -> tuple[T, list[str], list[Target]]:
            return draw(*details), self.text[texts:], targets.all[count:]

        key = draw, details, targets.state, self._input.last_used
        result, self.text[texts:], targets.all[count:] = self.canvas.tapes.play(key, record)
        return result

    def panel(self, box: Box, style: str = "paper", alpha: float = 1.0) -> None:
        draw_skin(self.canvas, f"ui/skin-{style}", box, alpha=alpha)

    def icon(
        self, name: str, x: float, y: float, side: float, color: Color, turn: float = 0.0
    ) -> None:
        self.canvas.picture(f"ui/icon-{name}", x, y, side / 48, turn=turn, color=color)

    def label(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 20,
        color: Color | None = None,
        align: Align = "center",
        outline: Color | None = None,
    ) -> None:
        self.text.append(text)
        self.canvas.text(text, x, y, size, color or self.theme.text, align, outline=outline)

    def paragraph_height(self, text: str, width: float, size: float = 18) -> float:
        return len(self.canvas.typeface.wrap(text, size, width)) * size * LEADING

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 18,
        color: Color | None = None,
        align: Align = "left",
    ) -> None:
        """Wrap text from the top of a box, which shrinks by the room taken."""
        self.text.append(text)
        x = {"left": box.left, "center": box.centerx, "right": box.right}[align]
        for line in self.canvas.typeface.wrap(text, size, box.width):
            y = layout.take_top(box, size * LEADING).centery
            self.canvas.text(line, x, y, size, color or self.theme.text, align)

    def target(
        self,
        box: Box,
        label: str,
        press: Callable[[], object],
        focusable: bool = True,
        adjust: Callable[[int], object] | None = None,
    ) -> None:
        """Make a box pressable, ringed when it has the focus."""
        label = self.targets.unique(label)
        self.targets.add(Target(box, label, press, focusable, adjust))
        if focusable and self.targets.focus == label and self._input.last_used != "touch":
            self.panel(box, "focus")

    def card(
        self,
        box: Box,
        label: str,
        press: Callable[[], object],
        style: str = "button",
        focusable: bool = True,
    ) -> Box:
        """A blank button. Returns its face, for the caller to draw on."""
        face = box.move(0, 2 if self.targets.held(label) else 0)
        self.panel(face, style)
        self.target(box, label, press, focusable)
        return face

    def button(
        self,
        box: Box,
        label: str,
        press: Callable[[], object],
        icon: str = "",
        style: str = "button",
        size: float = 22,
    ) -> None:
        face = self.card(box, label, press, style)
        label = self.wording(label)
        color = self.theme.text_on.get(style, self.theme.text)
        if self.canvas.typeface.width(label, SMALLEST_TEXT) + size + 24 > face.width:
            icon = ""
        side = size + 12 if icon else 0
        room = face.width - side - 20
        while size > SMALLEST_TEXT and self.canvas.typeface.width(label, size) > room:
            size -= 1
        left = face.centerx - (self.canvas.typeface.width(label, size) + side) / 2
        if icon:
            self.icon(icon, left + side / 2 - 5, face.centery, side - 8, color)
        self.label(label, left + side, face.centery, size, color, "left")

    def icon_button(
        self,
        box: Box,
        label: str,
        press: Callable[[], object],
        icon: str,
        style: str = "button",
        focusable: bool = True,
    ) -> None:
        face = self.card(box, label, press, style, focusable)
        self.icon(icon, *face.center, 28, self.theme.text_on.get(style, self.theme.text))

    def stepper(self, box: Box, label: str, value: str, change: Callable[[int], object]) -> None:
        """A named value between two arrows."""
        self.panel(box, "well")
        self.target(box, label, lambda: change(1), adjust=change)
        self.label(label, box.left + 14, box.centery, 18, align="left")
        rest = box.copy()
        side, middle = (TOUCH, 72) if box.width > 300 else (LEAST_TOUCH, 56)
        more = layout.take_right(rest, side)
        shown = layout.take_right(rest, max(middle, self.canvas.typeface.width(value, 18)))
        less = layout.take_right(rest, side)
        self.label(value, *shown.center, 18)
        self.icon("back", *less.center, 22, self.theme.text)
        self.icon("next", *more.center, 22, self.theme.text)
        self.target(less, f"{label}: less", lambda: change(-1), focusable=False)
        self.target(more, f"{label}: more", lambda: change(1), focusable=False)

    def meter(self, box: Box, share: float, color: Color) -> None:
        draw_skin(self.canvas, "ui/skin-plain", box, self.theme.background, 0.8)
        filled = layout.inset(box, 2)
        filled.width = round(filled.width * max(0.0, min(1.0, share)))
        if filled.width:
            draw_skin(self.canvas, "ui/skin-plain", filled, color)
