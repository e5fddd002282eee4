"""One Arcade level, played and recorded."""

from functools import partial

from game.content.arcade import Stage
from game.content.help import Tip
from game.dungeon.dungeon import Dungeon
from game.dungeon.events import Event, ExitReached
from game.dungeon.options import Member, Options
from game.dungeon.replay import Recorder
from game.engine.input import DIRECTIONS, InputEvent, Point, Press
from game.scenes.arcade.briefing import Briefing
from game.scenes.arcade.cabinet import Cabinet
from game.scenes.arcade.coach import Coach
from game.scenes.arcade.results import Ending, Results
from game.scenes.arcade.session import Session
from game.scenes.pause import Choice
from game.view.dungeon.numbers import clock

_LINGER = 2.5  # Seconds between the end and the results.
_SKIP_AFTER = 0.5  # So that a button hammered in the last fight skips nothing.
_ALARM_TICKS = 180


class Play(Cabinet):
    def __init__(self, session: Session, stage: Stage, party: list[Member]) -> None:
        final = not session.after(stage)
        options = Options(session.difficulty, stage.bonus, final, scale_to_party=True)
        dungeon = Dungeon(session.level(stage), session.stats, party, session.next_seed(), options)
        super().__init__(session, stage, dungeon)
        self.controls.seats = session.party.seats
        self._recorder = Recorder(dungeon)
        self._ended_at: float | None = None
        self._record_beaten = any(member.score >= session.save.high_score for member in party)
        self._coach = Coach(self)
        self.bus.subscribe(ExitReached, self._cleared)

    @property
    def controls_in_use(self) -> str:
        """A friend's pad must not take the buttons from under the first player's thumbs."""
        party = self.session.party
        return "touch" if party.by_touch and len(party.seats) > 1 else super().controls_in_use

    def on_start(self) -> None:
        session, stage = self.session, self.stage
        self.captions.announce(stage.name, session.title_of(stage))
        if not (session.at_once or any(member.score for member in self.dungeon.party)):
            self._coach.welcome()
        if not session.custom:
            session.save.reached = stage.id
        if stage.help and session.save.first_time(stage.id):
            if session.at_once:
                self.captions.advise(stage.tip)
            else:
                self.explain(Briefing(self.game, stage.name, stage.tip, self.controls_in_use))
        self.game.save()

    def advance(self) -> list[Event]:
        if self._ended_at is not None:  # The world plays on, but the run is over.
            return self.dungeon.step([])
        return self._recorder.step(self.commands())

    def after_tick(self, events: list[Event]) -> None:
        if self._ended_at is not None:
            if self.age > self._ended_at + _LINGER:
                self._show_results()
            return
        if (used := super().controls_in_use) != "pad":
            self.session.party.by_touch = used == "touch"
        self._coach.step()
        self._follow_record()
        low = self.dungeon.rules.low_health
        due = self.dungeon.tick % _ALARM_TICKS == 0 and not self.dungeon.exit_taken
        if due and any(hero.health < low for hero in self.dungeon.standing()):
            self.game.sound("low-health", 0.4)

    def handle(self, event: InputEvent) -> None:
        # Fire and the directions may still be hammered, and would go on to work the results.
        pressed = isinstance(event, Press) and event.action not in ("fire", *DIRECTIONS)
        pressed |= isinstance(event, Point) and event.phase == "down"
        if self._ended_at is None:
            super().handle(event)
        elif pressed and self.age > self._ended_at + _SKIP_AFTER:
            self._show_results()

    def pause(self) -> None:
        self._keep()  # The player may quit from the menu.
        super().pause()

    def pause_choices(self) -> list[Choice]:
        choices = [Choice("Restart level", "back", self._retry)]
        for hero in self.dungeon.standing()[1:]:
            label = f"{self.looks.heroes[hero.kind].name} leaves"
            choices.append(Choice(label, "minus", partial(self._dismiss, hero.player)))
        return choices

    def on_won(self) -> None:
        if following := self.session.after(self.stage):
            self._keep()
            self.session.play(following, self.dungeon.carry_over())
        else:
            self._end("victory")

    def on_lost(self) -> None:
        self._end("game-over")

    def _end(self, music: str) -> None:
        self._follow_record()
        self._keep()
        self._ended_at = self.age
        self.game.music(music)

    def _keep(self) -> None:
        self.session.remember(self._recorder.replay)
        self.game.save()

    def _show_results(self) -> None:
        kind = Ending if self.run.state == "won" and not self.session.custom else Results
        self.game.stack.push(kind(self, self._recorder.replay, self._retry))

    def _retry(self) -> None:
        self.session.play(
            self.stage, [Member(hero.kind, hero.player) for hero in self.dungeon.heroes]
        )

    def _dismiss(self, player: int) -> None:
        self.controls.dismiss(player)
        self.game.stack.pop()

    def _cleared(self, event: ExitReached) -> None:
        dungeon, session = self.dungeon, self.session
        brought = {member.player: member.score for member in dungeon.party}
        won = sum(hero.score - brought.get(hero.player, 0) for hero in dungeon.heroes)
        table = session.table_for(len(dungeon.heroes + dungeon.departed))
        better = not session.custom and session.save.finish(self.stage.id, table, won, dungeon.tick)
        headline = "A new best!" if better else "Level clear"
        self.captions.announce(headline, f"{won:,} points in {clock(dungeon.tick)}")

    def _follow_record(self) -> None:
        save, leader = self.session.save, max(self.dungeon.heroes, key=lambda hero: hero.score)
        if leader.score > save.high_score and not self.session.custom:
            save.high_score, save.high_hero = leader.score, leader.kind
            if not self._record_beaten:
                self._record_beaten = True
                self.game.sound("high-score")
                self.captions.advise(Tip("trophy", "A new high score!"))
