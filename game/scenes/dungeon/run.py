"""The life of one dungeon scene."""

from typing import Literal

State = Literal["starting", "loading", "playing", "help", "won", "lost"]
Trigger = Literal["fetch", "fetched", "explain", "resume", "win", "lose"]

RUN: dict[tuple[State, Trigger], State] = {
    ("starting", "fetch"): "loading",
    ("loading", "fetched"): "playing",
    ("playing", "explain"): "help",
    ("help", "resume"): "playing",
    ("playing", "win"): "won",
    ("playing", "lose"): "lost",
}
