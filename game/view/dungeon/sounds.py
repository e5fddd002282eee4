"""Plays the dungeon's events."""

from collections.abc import Callable

from game.content.cues import Cues, Sound
from game.dungeon.events import Event
from game.dungeon.geometry import TILE, span
from game.engine.events import Bus
from game.engine.tween import clamp
from game.view.dungeon.view import DungeonView

_EARSHOT = 20 * TILE
_FADE = 8 * TILE


class Sounds:
    def __init__(
        self, cues: Cues[Sound], bus: Bus, view: DungeonView, play: Callable[[str, float], object]
    ) -> None:
        self.names = sorted({name for sound in cues.rows.values() for name in sound.play})
        self._cues, self._view, self._play = cues, view, play
        self._quiet_until: dict[str, float] = {}
        for kind in cues.events:
            bus.subscribe(kind, self._hear)

    def _hear(self, event: Event) -> None:
        key, view = self._cues.key_for(event), self._view
        if key is None or view.seconds < self._quiet_until.get(key, 0):
            return
        sound = self._cues.rows[key]
        far = 0 if sound.everywhere else span(event.x - view.camera.x, event.y - view.camera.y)
        if far < _EARSHOT:
            self._quiet_until[key] = view.seconds + sound.gap
            volume = sound.volume * clamp((_EARSHOT - far) / _FADE)
            self._play(view.effects.random.choice(sound.play), volume)
