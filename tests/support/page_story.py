"""Plays the story in a real page by taps alone. It peeks at the save only to know the answers."""

import json
from types import SimpleNamespace

from game.content.library import Library
from game.content.reading import structure
from game.story.conditions import holds
from game.story.conversation import Conversation
from game.story.dialog import Ask
from game.story.progress import Progress
from tests.support.desk import ROOT
from tests.support.story import Reader
from tools.pilot import fight_through, labels
from tools.player import FIND_GAME

# The game takes up to five steps a frame to keep up with its clock.
FAST_CLOCK = """{
    const real = window.requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => real((time) => callback(time * 4));
}"""


class Screen:
    """As much of a Desk as answering needs."""

    def __init__(self, player):
        self.player, self.game = player, SimpleNamespace(library=Library(ROOT))

    @property
    def labels(self):
        return labels(self.player.state())

    def click(self, label):
        self.player.choose(label)


class PageReader(Reader):
    def __init__(self, player, screen=None):
        super().__init__(screen or Screen(player))
        self.player = player
        player.python(FIND_GAME)

    @property
    def progress(self):
        story = self.player.python("json.dumps(game.profile.to_data()['story'])")
        return structure(Progress, json.loads(story), "the page")

    def play_until(self, condition, most_moves=3000):
        for _ in range(most_moves):
            state = self.player.state()
            if state["scenes"] == ["world"] and holds(condition, self.progress.variables):
                return
            self._move(state)
        raise AssertionError(f"never reached {condition}: {self.progress} {state}")

    def _move(self, state):
        player, shown = self.player, labels(state)
        scene = state["scenes"][-1]
        plain = ("Train", "I'm new", "Next step", "Paw", *(["Next"] * ("You" not in state["text"])))
        if scene == "dungeon":
            fight_through(player)
        elif target := next((t for t in state["targets"] if t["label"] in plain), None):
            player.point_at((target["x"], target["y"]))
            player.wait_frames(12 if scene == "world" else 0)
        elif shown and "Next" not in shown and isinstance(ask := self._asked(), Ask):
            player.wait_frames(6)
            self._answer(ask)
        else:
            player.wait_frames(2)

    def _asked(self):
        return Conversation(self.desk.game.library.node, self.progress).current()
