"""Tells a screen reader what has changed on the screen."""

from collections.abc import Callable, Sequence


class Narrator:
    def __init__(self, announce: Callable[[Sequence[str]], object]) -> None:
        self._announce = announce
        self._text: list[str] = []
        self._focus = ""

    def follow(self, text: list[str], focus: str) -> None:
        """Announce the lines that are new, and then where the focus has gone."""
        if text == self._text and focus == self._focus:
            return
        news = [line for line in text if line and line not in self._text]
        if focus and focus != self._focus and news[-1:] != [focus]:
            news.append(focus)
        self._text, self._focus = text, focus
        if news:
            self._announce(news)
