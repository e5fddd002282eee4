"""Spares the battery while a scene only waits for the player: fewer frames, and then none."""

from game.engine.scene import Scene

_SETTLES = 1.5  # Seconds after the last news in which anything may still move,
_SETTLING_FRAMES = 90  # and frames, since some pages are laid down a piece at a time.
_DROWSY_AFTER = 8.0
_LINGERS = 20.0  # For a scene that moves with its age.
_DROWSY_NAP = 1 / 15  # Few enough steps a frame that time keeps its speed.
_SLEEPING_NAP = 0.25  # Input ends a nap at once. Other news, such as a file, waits this long.
_REPAINTS = 1.0  # Seconds between drawings in sleep, which repair an exposed window.


class Rest:
    def __init__(self) -> None:
        self.asleep = False  # Time stands still.
        self.nap = 0.0  # Seconds for which the next frame may wait.
        self._since: float | None = None
        self._frames = 0
        self._drawn_at = 0.0

    def stir(self) -> None:
        """Something has happened."""
        self._since, self._frames, self.asleep = None, 0, False

    def follow(self, scene: Scene, now: float) -> bool:
        """Take note of a frame, and return whether it needs drawing."""
        if self._since is None or not scene.rests:
            self._since, self._frames = now, 0
        self._frames += 1
        quiet = now - self._since if self._frames > _SETTLING_FRAMES else 0.0
        self.asleep = quiet > (scene.lingers or (_LINGERS if scene.timed else _SETTLES))
        self.nap = _SLEEPING_NAP if self.asleep else _DROWSY_NAP * (quiet > _DROWSY_AFTER)
        if self.asleep and now - self._drawn_at < _REPAINTS:
            return False
        self._drawn_at = now
        return True
