"""Who holds which controls, and the commands that they make."""

from game.dungeon.commands import AIM_ASSIST, FIRE, IDLE, LEAVE, MAX_PLAYERS, POTION, steer
from game.dungeon.world import World
from game.engine.input import Input, Point
from game.scenes.dungeon.touch import Thumbs

LEFT_KEYS, RIGHT_KEYS = "keys-left", "keys-right"


class Controls:
    """The touch screen counts as the left keys, and so do the right keys until they join.

    Where nobody may join, every device is the first hero's.
    """

    def __init__(self, input: Input, world: World) -> None:
        self.thumbs = Thumbs(input)
        self.seats: dict[str, int] = {}  # Device to player.
        self.bits = {"fire": FIRE, "use": POTION}  # The actions that are commands.
        self._input, self._world = input, world
        self._latched = [IDLE] * MAX_PLAYERS  # Kept until a tick takes them, however slow time is.
        self._ways = [(0.0, 0.0)] * MAX_PLAYERS
        self._tapped: set[str] = set()

    def touch(self, event: Point) -> str | None:
        if action := self.thumbs.touch(event):
            self._tapped.add(action)
        return action

    def dismiss(self, player: int) -> None:
        for name in [name for name, seat in self.seats.items() if seat == player]:
            del self.seats[name]  # In place: the next level is given the same seats.
        self._latched[player] |= LEAVE

    def forget(self) -> None:
        """Drop the presses that no tick has taken."""
        self._latched = [bits & LEAVE for bits in self._latched]

    def poll(self) -> None:
        """Read every device, once a step."""
        devices = self._input.devices
        for name in [name for name in self.seats if name not in devices]:
            self.dismiss(self.seats[name])
        self._ways = [(0.0, 0.0)] * MAX_PLAYERS
        for name, device in devices.items():
            actions = {action for action in self.bits if device.active(action)}
            self._add(name, device.direction(), actions, IDLE)
        touched, self._tapped = self.thumbs.held() | self._tapped, set()
        self._add(LEFT_KEYS, self.thumbs.direction(), touched, AIM_ASSIST)

    def take(self) -> list[int]:
        """One tick's commands."""
        commands = [steer(*way) | bits for way, bits in zip(self._ways, self._latched, strict=True)]
        self._latched = [IDLE] * MAX_PLAYERS
        return commands

    def _add(self, name: str, way: tuple[float, float], actions: set[str], aid: int) -> None:
        if not (actions or any(way)) or (player := self._seat(name, "fire" in actions)) is None:
            return
        x, y = self._ways[player]
        self._ways[player] = x + way[0], y + way[1]
        for action in actions:
            self._latched[player] |= self.bits.get(action, IDLE) | aid

    def _seat(self, name: str, firing: bool) -> int | None:
        players = [hero.player for hero in self._world.heroes]
        if not self._world.options.joining:
            return players[0]
        if name == RIGHT_KEYS and name not in self.seats:
            shared = self._seat(LEFT_KEYS, False)
            if not firing:
                return shared
        if name not in self.seats:
            # A hero whom nobody holds goes to the first device that stirs.
            wanted = players + list(range(MAX_PLAYERS)) * firing
            free = [player for player in wanted if player not in self.seats.values()]
            if free:
                self.seats[name] = free[0]
        return self.seats.get(name)
