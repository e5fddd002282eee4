"""Aimless play by real input, for runs in which it does not matter what comes of it."""

from tools.pilot import Steering

_MENUS = ("Menu", "Settings", "Help", "Quit to title", "Skip ahead", "Look up", "Again")
_ONWARD = ("Next", "Play on", "Next step", "Paw", "OK", "Close")


class Wanderer:
    def __init__(self, player, chance):
        self._player, self._chance = player, chance
        self.steering = Steering(player)

    def look(self):
        return self._player.wait_until(lambda s: s["players"] and s["scenes"][-1] != "loading")

    def move(self, state):
        """Mostly onwards. Where there is nothing to do, nothing."""
        puzzle, chance = state.get("puzzle"), self._chance
        if state["scenes"][-1] == "dungeon" and not puzzle:
            hero = state["players"][0]
            self.steering.push(state["way"][0] - hero["x"], state["way"][1] - hero["y"], fire=True)
            return
        self.steering.rest()
        shown = [t for t in state["targets"] if not t["label"].startswith(_MENUS)]
        best = [t for t in shown if t["label"] in (*_ONWARD, *(puzzle["right"] if puzzle else ()))]
        if shown:
            target = chance.choice(best if best and chance.random() < 0.85 else shown)
            self._player.point_at((target["x"], target["y"]))
