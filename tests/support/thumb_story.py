"""Plays the story with two thumbs. It reads the page only to know where to touch."""

from game.japanese.kana import unvoiced
from game.japanese.typing import next_variant
from game.scenes.talk.typing import _ROWS
from game.story.conditions import holds
from game.story.dialog import Ask
from tests.support.page_story import PageReader
from tests.support.thumbs import LONGEST_FRAME, Thumbs

_ONWARD = ("Train", "I'm new", "Next step", "Paw", "Next")
_SLACK = 9  # Pixels.
_PACE = 3.4  # Pixels a step.


class ThumbReader(PageReader):
    def __init__(self, player):
        super().__init__(player, Thumbs(player))
        player.python("game.chance.seed(1)")
        self.typed, self.floors, self.most_monsters = [], [], 0

    def play_until(self, condition, most_moves=5000):
        phone = self.desk
        for _ in range(most_moves):
            scenes = phone.state["scenes"]
            if scenes == ["world"] and holds(condition, self.progress.variables):
                return
            if scenes[0] == "dungeon":
                self._play_floor()
            elif onward := next((label for label in _ONWARD if label in phone.labels), None):
                phone.click(onward, LONGEST_FRAME if scenes == ["world"] else 12)
            elif phone.labels and scenes[-1] == "dialog" and isinstance(ask := self._asked(), Ask):
                phone.frame(20)  # The paper slides in.
                self._answer(ask)
            else:
                phone.frame(LONGEST_FRAME)
        raise AssertionError(f"never reached {condition}: {self.progress} {phone.state}")

    def _type(self, kana):
        for wanted in kana:
            key = unvoiced(wanted)
            self.desk.click(f"{next(row for row in _ROWS if key in row)[0]} row")
            self.desk.click(key)
            while key != wanted:
                key = next_variant(key)
                self.desk.click("Mark or shrink")
        self.desk.click("OK")
        self.typed.append(kana)

    def _play_floor(self, most_frames=6000):
        phone, last = self.desk, None
        self.floors.append(self._asked().floor)
        for _ in range(most_frames):
            state = phone.state
            if "dungeon" not in state["scenes"]:
                phone.rest()
                return
            self.most_monsters = max(self.most_monsters, state["monsters"])
            if state["puzzle"]:
                self._solve(state["puzzle"]["right"])
            elif "Fire" not in phone.labels:  # Loading, or fallen.
                phone.rest()
                phone.frame(20)
            else:
                self._fight(state, state["monsters"] not in (0, last))
            last = state["monsters"]
        raise AssertionError(f"the floor is not over: {phone.state}")

    def _fight(self, state, under_siege):
        """Stand and fire while monsters come and go; otherwise take the way that is shown."""
        phone, hero = self.desk, state["players"][0]
        gaps = [there - hero[axis] for there, axis in zip(state["way"], "xy", strict=True)]
        gaps = [0 if under_siege or abs(gap) < _SLACK else gap for gap in gaps]
        phone.push(*((gap > 0) - (gap < 0) for gap in gaps))
        nearest = min((abs(gap) for gap in gaps if gap), default=None)
        phone.frame(40 if nearest is None else min(40, round(nearest / _PACE)))

    def _solve(self, labels):
        phone = self.desk
        phone.rest()
        for label in labels:
            phone.until(lambda: label in phone.labels or not phone.state.get("puzzle"))  # noqa: B023
            if not phone.state.get("puzzle"):  # A fall cut it short.
                return
            phone.click(label, 15)
            phone.until(lambda: not phone.state.get("walking"), 20)
