"""What `Dungeon.step` reports. Events are snapshots, and each says where it happened."""

from dataclasses import dataclass


@dataclass
class Event:
    x: float
    y: float


@dataclass
class HeroEvent(Event):
    player: int
    hero: str


@dataclass
class EntityEvent(Event):
    id: int
    kind: str


@dataclass
class LevelStarted(Event):
    """The first event of every run."""


@dataclass
class ExitReached(HeroEvent):
    """The party starts to leave. The place is the exit's."""


@dataclass
class ExitsUnlocked(Event):
    """Once for each exit."""


@dataclass
class LevelWon(Event):
    """The party has left."""


@dataclass
class LevelLost(Event):
    """The last hero has fallen."""


@dataclass
class HeroJoined(HeroEvent):
    """In the middle of a level."""


@dataclass
class HeroLeft(HeroEvent):
    """The player dropped out."""


@dataclass
class HeroFired(HeroEvent):
    """One shot."""


@dataclass
class HeroHurt(HeroEvent):
    """Comes every tick while a monster touches; never for the drain."""

    amount: float
    cause: str  # The kind of monster, weapon or treasure.


@dataclass
class HeroHealed(HeroEvent):
    amount: float


@dataclass
class HealthLow(HeroEvent):
    """Health has just dropped below the warning level."""


@dataclass
class HeroDied(HeroEvent):
    """A friend can still revive them."""


@dataclass
class HeroRevived(HeroEvent):
    """Back on their feet."""


@dataclass
class HeroBlocked(HeroEvent):
    """Pushing at a door with no key, a locked exit, a gate or an obstacle: once a tick."""

    id: int
    kind: str


@dataclass
class HeroTeleported(HeroEvent):
    from_x: float
    from_y: float


@dataclass
class PotionUsed(HeroEvent):
    radius: float


@dataclass
class TreasureCollected(HeroEvent):
    id: int
    kind: str
    score: int


@dataclass
class HeroRobbed(HeroEvent):
    kind: str  # Of treasure.


@dataclass
class MonsterSpawned(EntityEvent):
    """After the start of the level."""


@dataclass
class MonsterFired(EntityEvent):
    """One shot or lob."""


@dataclass
class ThiefEscaped(EntityEvent):
    """Gone, with the loot."""


@dataclass
class Damaged(EntityEvent):
    """A monster, generator or breakable wall was hit and still stands."""


@dataclass
class Deflected(EntityEvent):
    """A hit bounced off a shield."""


@dataclass
class Destroyed(EntityEvent):
    cause: str  # "shot", "melee", "potion", "friendly fire", "self harm" or "script".
    player: int  # Who gets the score, or -1.
    score: int


@dataclass
class MonsterDied(Destroyed):
    """Bosses too."""


@dataclass
class GeneratorDestroyed(Destroyed):
    """Its monsters outlive it."""


@dataclass
class WallBroken(Destroyed):
    """The tile is floor now."""


@dataclass
class ShotHit(EntityEvent):
    """A straight shot ended. The kind is its weapon."""


@dataclass
class ShotLanded(EntityEvent):
    radius: float


@dataclass
class DoorUnlocked(EntityEvent):
    """A key was spent."""


@dataclass
class DoorOpened(EntityEvent):
    """Once for each tile of the door."""


@dataclass
class GateMoved(Event):
    """Once for each tile of the gate."""

    number: int
    open: bool


@dataclass
class BossPhaseBegan(EntityEvent):
    phase: int  # 0 when it wakes.


@dataclass
class BossWarned(EntityEvent):
    pattern: str
    ticks: int


@dataclass
class BossAttacked(EntityEvent):
    pattern: str
