"""Who is playing, on which controls, and as whom."""

from collections.abc import Sequence

from game.dungeon.commands import MAX_PLAYERS
from game.dungeon.options import Member
from game.engine.bindings import PAD
from game.engine.input import DIRECTIONS, Input, Press
from game.scenes.dungeon.controls import LEFT_KEYS, RIGHT_KEYS


class Party:
    """Player 0 leads: whoever opened the menu or, until a friend joins, last steered it."""

    def __init__(self, input: Input, kinds: Sequence[str], hero: str) -> None:
        self.heroes = {0: hero}  # By player.
        self.seats: dict[str, int] = {}  # Device to player. A level's `Controls` keeps it true.
        self.by_touch = False  # Whether the left keys' seat is played with thumbs.
        self._input, self._kinds = input, kinds
        pads = [name for name, device in input.devices.items() if device.pad and device.held]
        self._leader = next(iter(pads), "") if input.last_used == "pad" else LEFT_KEYS

    @property
    def members(self) -> list[Member]:
        return [Member(kind, player) for player, kind in self.heroes.items()]

    def device_of(self, player: int) -> str:
        return next((name for name, seat in self.seats.items() if seat == player), "")

    def likely_device(self, player: int) -> str:
        """As `device_of`, with a guess for a lone hero whom nobody has moved yet."""
        return self.device_of(player) or (PAD if self._input.last_used == "pad" else LEFT_KEYS)

    def pick(self, kind: str) -> None:
        """The leader's choice. A friend who had that hero gets the leader's."""
        for player, held in self.heroes.items():
            if held == kind:
                self.heroes[player] = self.heroes[0]
        self.heroes[0] = kind

    def take(self, press: Press) -> bool:
        """Act on a press at the menu if it is a friend's, and return whether it was."""
        device = press.device
        if device == RIGHT_KEYS and device not in self.seats and press.action != "fire":
            device = LEFT_KEYS  # One player has the whole keyboard.
        if player := self.seats.get(device):
            if press.action in ("left", "right"):
                self._turn(player, DIRECTIONS[press.action][0])
            elif press.action == "back":
                del self.heroes[self.seats.pop(device)]
            return press.action in ("fire", "back", *DIRECTIONS)
        if press.action == "fire" and self._leader not in ("", device):
            self._join(device)
            return True
        if len(self.heroes) == 1 and (press.action in DIRECTIONS or not self._leader):
            self._leader = LEFT_KEYS if device == RIGHT_KEYS else device
        return False

    def drop_unplugged(self) -> None:
        if gone := {*self.seats, self._leader} - {*self._input.devices, ""}:
            self.seats = {name: seat for name, seat in self.seats.items() if name not in gone}
            self._leader = ""
            self.regroup(self.members)

    def set_out(self) -> None:
        """Alone, a pad's player is seated by the first control that they use in the level."""
        if len(self.heroes) == 1:
            self.seats.clear()
            if self._input.last_used != "pad":
                self.seats[LEFT_KEYS] = 0

    def regroup(self, members: Sequence[Member]) -> None:
        """Back to the menu with those who were playing, numbered from 0 again."""
        held = [member for member in members if self.device_of(member.player)] or members[:1]
        devices = [self.device_of(member.player) for member in held]
        self.heroes = {player: member.kind for player, member in enumerate(held)}
        self.seats = {name: player for player, name in enumerate(devices) if name}
        self._leader = devices[0] or self._leader

    def _join(self, device: str) -> None:
        if free := [player for player in range(MAX_PLAYERS) if player not in self.heroes]:
            if len(self.heroes) == 1:
                self.seats = {self._leader: 0}
            self.seats[device] = free[0]
            self.heroes[free[0]] = self._open_to(free[0])[0]

    def _turn(self, player: int, step: int) -> None:
        kinds = self._open_to(player)
        self.heroes[player] = kinds[(kinds.index(self.heroes[player]) + step) % len(kinds)]

    def _open_to(self, player: int) -> list[str]:
        taken = [kind for other, kind in self.heroes.items() if other != player]
        return [kind for kind in self._kinds if kind not in taken]
