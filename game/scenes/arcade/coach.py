"""Tells the players their controls, and what a party needs to know as it happens."""

from game.content.cues import Cues
from game.content.help import Tip
from game.dungeon.actors import Hero
from game.dungeon.commands import direction_in
from game.dungeon.events import Event, HeroDied, HeroJoined, HeroRevived, TreasureCollected
from game.dungeon.geometry import NO_DIRECTION, STEP_X, STEP_Y, ticks
from game.dungeon.party import leash_allows
from game.scenes.arcade.cabinet import Cabinet
from game.scenes.arcade.legend import TOUCH, Legend, legend_of

_LEGEND_TICKS = ticks(10)
_SHARING = Tip("heart", "Keys and food are shared. Potions are not.")
_TOO_FAR = Tip("map", "You can go no further apart. Wait for your friend.")


class Coach:
    def __init__(self, scene: Cabinet) -> None:
        self._scene, self._dungeon, self._session = scene, scene.dungeon, scene.session
        self._hints = Cues(scene.game.root / "assets" / "hints.toml", Tip)
        self._legends_until = 0
        self._plea: Tip | None = None
        self._told_too_far = False
        for kind in self._hints.events:
            scene.bus.subscribe(kind, self._hint)
        scene.bus.subscribe(HeroJoined, lambda _: self.welcome())
        scene.bus.subscribe(HeroDied, self._fell)
        scene.bus.subscribe(HeroRevived, self._rose)

    def welcome(self) -> None:
        self._legends_until = self._dungeon.tick + _LEGEND_TICKS
        if len(self._dungeon.heroes) > 1 and self._session.save.first_time("sharing"):
            self._scene.captions.advise(_SHARING)

    def step(self) -> None:
        scene, heroes = self._scene, self._dungeon.heroes
        shown = heroes if self._dungeon.tick < self._legends_until else []
        scene.scoreboard.legends = {
            hero.player: {"Move": legend.move, "Fire": legend.fire, "Potion": legend.potion}
            for hero in shown
            if (legend := self._legend(hero.player)) is not TOUCH
        }
        if not self._told_too_far and any(map(self._held_back, self._dungeon.standing())):
            self._told_too_far = True
            scene.captions.interrupt(_TOO_FAR)

    def _legend(self, player: int) -> Legend:
        return legend_of(self._session.party, player)

    def _held_back(self, hero: Hero) -> bool:
        way = direction_in(hero.command)
        return way != NO_DIRECTION and not leash_allows(
            self._dungeon, hero, STEP_X[way] * hero.step, STEP_Y[way] * hero.step
        )

    def _hint(self, event: Event) -> None:
        if not (key := self._hints.key_for(event)):
            return
        tip = self._hints.rows[key]
        together = len(self._dungeon.heroes) > 1
        if together and isinstance(event, TreasureCollected) and event.kind == "potion":
            # The usual hint names whichever controls were touched last, and only once.
            name, legend = self._scene.looks.heroes[event.hero].name, self._legend(event.player)
            key = f"{key}.{legend.device}"
            tip = Tip(tip.icon, f"{name} has magic! Press {legend.potion} to blast a crowd.")
        if self._session.save.first_time(key):
            self._scene.captions.advise(tip)

    def _fell(self, event: HeroDied) -> None:
        if self._dungeon.standing():
            name = self._scene.looks.heroes[event.hero].name
            self._plea = Tip("heart", f"{name} is down! Stand by them to share your health.")
            self._scene.captions.withdraw(self._hints.rows.get("HealthLow"))
            self._scene.captions.interrupt(self._plea)

    def _rose(self, event: HeroRevived) -> None:
        self._scene.captions.withdraw(self._plea)
