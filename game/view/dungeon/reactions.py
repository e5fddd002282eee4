"""What each of the dungeon's events looks like."""

from game.content.looks import Looks
from game.dungeon import events
from game.dungeon.geometry import TILE, length
from game.engine.camera import Camera
from game.engine.canvas import Color
from game.engine.events import Bus
from game.view.dungeon.effects import Effects
from game.view.palette import GOLD, PAPER, SKY, STONE, VERMILION

HEALING = (0x8C, 0xF0, 0x9A)
HARM = (0xFF, 0x6A, 0x5A)
MAGIC = (0xC9, 0xA8, 0xFF)
_NOTABLE_SCORE = 100
_GREAT_SCORE = 2000
_FULL_DEATHS = 10  # In one step; after these, a death gets only its splash.


class Reactions:
    def __init__(self, bus: Bus, effects: Effects, camera: Camera, looks: Looks) -> None:
        self._fx, self._camera, self._looks = effects, camera, looks
        self._deaths, self._deaths_at = 0, 0.0
        self._potion = events.Event(0.0, 0.0)
        for arrival in (events.HeroJoined, events.HeroRevived, events.HeroLeft, events.HeroDied):
            bus.subscribe(arrival, self._hero_came_or_went)
        for fanfare in (events.LevelStarted, events.ExitReached, events.ExitsUnlocked):
            bus.subscribe(fanfare, lambda event: self._flourish(event, GOLD))
        for opening in (events.DoorOpened, events.GateMoved, events.ThiefEscaped):
            bus.subscribe(opening, self._dust)
        bus.subscribe(events.HeroHurt, lambda event: camera.shake(min(4.0, 1 + event.amount / 4)))
        bus.subscribe(events.HeroHealed, self._healed)
        bus.subscribe(events.HeroRobbed, self._robbed)
        bus.subscribe(events.HeroTeleported, self._teleported)
        bus.subscribe(events.PotionUsed, self._potion_used)
        bus.subscribe(events.TreasureCollected, self._collected)
        bus.subscribe(events.MonsterSpawned, self._spawned)
        bus.subscribe(events.MonsterDied, self._monster_died)
        bus.subscribe(events.GeneratorDestroyed, self._wrecked)
        bus.subscribe(events.WallBroken, self._wrecked)
        bus.subscribe(events.Deflected, lambda event: effects.pop(event.x, event.y, SKY, size=1.8))
        bus.subscribe(events.ShotHit, self._shot_hit)
        bus.subscribe(events.ShotLanded, self._shot_landed)
        bus.subscribe(events.BossPhaseBegan, self._roar)

    def _seen(self, event: events.Event) -> bool:
        return self._camera.sees(event.x - TILE, event.y - TILE, event.x + TILE, event.y + TILE)

    def _flourish(self, event: events.Event, color: Color) -> None:
        self._fx.pop(event.x, event.y, color, size=3.5, seconds=0.5)
        self._fx.burst(event.x, event.y, color, "spark", 12, 2.0, 0.55)

    def _hero_came_or_went(self, event: events.HeroEvent) -> None:
        self._flourish(event, self._looks.heroes[event.hero].rgb)

    def _dust(self, event: events.Event) -> None:
        if self._seen(event):
            self._fx.burst(event.x, event.y, PAPER, "puff", 3, 0.6, 0.7)

    def _healed(self, event: events.HeroHealed) -> None:
        self._fx.burst(event.x, event.y, HEALING, "spark", 6)
        self._fx.say(f"+{event.amount:.0f}", event.x, event.y - 10, HEALING, 20)

    def _robbed(self, event: events.HeroRobbed) -> None:
        self._fx.burst(event.x, event.y, GOLD, count=6, reach=1.5)
        self._fx.say("Robbed!", event.x, event.y - 10, HARM, 20)

    def _teleported(self, event: events.HeroTeleported) -> None:
        self._flourish(events.Event(event.from_x, event.from_y), MAGIC)
        self._flourish(event, MAGIC)

    def _potion_used(self, event: events.PotionUsed) -> None:
        self._potion = event
        self._camera.shake(7)
        self._fx.pop(event.x, event.y, MAGIC, "glow", 18, 0.5)
        across = min(26.0, 2 * event.radius / TILE)
        self._fx.pop(event.x, event.y, MAGIC, size=across, seconds=0.6)

    def _collected(self, event: events.TreasureCollected) -> None:
        color = MAGIC if event.kind == "poison" else GOLD
        self._fx.burst(event.x, event.y, color, "spark", 6, 0.9, 0.45)
        if event.kind == "poison":
            self._fx.say("Poison!", event.x, event.y, HARM)
        elif event.score >= _NOTABLE_SCORE:
            self._fx.say(str(event.score), event.x, event.y, GOLD)

    def _spawned(self, event: events.MonsterSpawned) -> None:
        if self._seen(event):
            self._fx.pop(event.x, event.y, self._looks.monsters[event.kind].rgb, "puff", 1.2, 0.3)

    def _monster_died(self, event: events.MonsterDied) -> None:
        if not self._seen(event):
            return
        fx, x, y, ink = self._fx, event.x, event.y, self._looks.monsters[event.kind].rgb
        self._deaths = self._deaths + 1 if self._deaths_at == fx.now else 1
        self._deaths_at = fx.now
        # Magic's victims burst as its wave passes.
        wait = length(x - self._potion.x, y - self._potion.y) / 2400 * (event.cause == "potion")
        fx.pop(x, y, ink, f"ink-{event.id % 3 + 1}", 1.7, 0.3 + wait)
        fx.stain(x, y, ink)
        if self._deaths <= _FULL_DEATHS:
            fx.burst(x, y, ink, "ink-1", 4, 1.2, 0.3, wait)
        if event.score >= _GREAT_SCORE:
            self._camera.shake(10)
            for wave in range(6):
                fx.burst(x, y, GOLD if wave % 2 else ink, "star", 14, 5, 0.7, wave * 0.15)
                fx.pop(x, y, ink, size=9, seconds=0.6, delay=wave * 0.15)
        if event.score >= _NOTABLE_SCORE and event.player >= 0:
            fx.say(str(event.score), x, y, GOLD, 22)

    def _wrecked(self, event: events.Destroyed) -> None:
        if self._seen(event):
            self._camera.shake(4 if event.score else 2)
            self._fx.stain(event.x, event.y, (0, 0, 0), 2)
            self._fx.burst(event.x, event.y, STONE, "puff", 8, 1.4, 0.9)
            if event.score:
                self._flourish(event, self._looks.monsters[event.kind].rgb)
                self._fx.say(str(event.score), event.x, event.y, GOLD, 22)

    def _shot_hit(self, event: events.ShotHit) -> None:
        if self._seen(event):
            self._fx.pop(event.x, event.y, self._looks.shots[event.kind].rgb, "spark", 1.1, 0.18)

    def _shot_landed(self, event: events.ShotLanded) -> None:
        if self._seen(event):
            self._camera.shake(2)
            self._fx.pop(event.x, event.y, VERMILION, size=2.3 * event.radius / TILE)
            self._fx.burst(event.x, event.y, self._looks.shots[event.kind].rgb, "puff", 5, 1, 0.6)

    def _roar(self, event: events.BossPhaseBegan) -> None:
        self._camera.shake(8)
        for delay in (0.0, 0.55):
            self._fx.pop(event.x, event.y, HARM, size=9, seconds=0.7, delay=delay)
