"""What each object of a town is at this point in the story."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.story.conditions import holds
from game.story.progress import Variables
from game.town.entities import Entity, Figure, Label, Pickup, Tag, Talker
from game.town.town import Town


@dataclass(frozen=True)
class Role:
    look: str = ""
    pose: str = "idle"
    left: bool = False
    size: float = 1.0
    at: str = ""
    on: str = ""
    hidden: bool = False
    grey: bool = False
    talk: str = ""
    stand: str = ""
    text: str = ""
    en: str = ""
    tag: Tag = "auto"
    wander: float = 0
    pickup: str = ""
    becomes: str = ""  # A variable. While it names a word's picture, that is the look.
    states: list[dict[str, Any]] = field(default_factory=list)

    def now(self, variables: Variables) -> "Role":
        changes: dict[str, Any] = {}
        for state in self.states:
            if holds(state.get("when", ""), variables):
                changes |= state
        if isinstance(picture := variables.get(self.becomes), str):
            changes["look"] = f"words/{picture}"
        return self.changed(changes) if changes else self

    def changed(self, state: dict[str, Any]) -> "Role":
        return replace(self, **{key: value for key, value in state.items() if key != "when"})

    def variants(self) -> list["Role"]:
        """The role as it starts, and under each state alone."""
        return [self, *map(self.changed, self.states)]


@dataclass(frozen=True)
class Script:
    """A town.toml."""

    name: str
    en: str
    music: str = "town"
    dull: str = ""  # A condition under which the town's colours are drained.
    things: dict[str, Role] = field(default_factory=dict)


def taken_flag(town: str, thing: str) -> str:
    return f"taken-{town}-{thing}"


def dress(town: Town, name: str, script: Script, variables: Variables) -> None:
    """Give every entity the components that its role has now."""
    for thing, written in script.things.items():
        role = written.now(variables)
        if role.hidden or (role.pickup and variables.get(taken_flag(name, thing))):
            town.entities.pop(thing, None)
        elif entity := town.place(thing, role.at or thing, role.left):
            _give_components(entity, role, town.clock)


def _give_components(entity: Entity, role: Role, clock: int) -> None:
    figure = Figure(role.look, role.pose, role.size, role.grey, role.on) if role.look else None
    before, entity.figure = entity.figure, figure
    if before and figure and (before.look, before.pose) != (figure.look, figure.pose):
        entity.changed_at, entity.gesture = clock, None
    entity.label = Label(role.text, role.en, role.tag) if role.text else None
    entity.talker = Talker(role.talk, role.stand) if role.talk else None
    entity.pickup = Pickup(role.pickup) if role.pickup else None
    entity.wander = role.wander
