"""Saved games from all along the story."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple

from game.content.arcade_save import ArcadeSave, Best
from game.content.floors import FOLDER, read_floor
from game.content.library import Library
from game.content.profile import SAVE_VERSION, Profile
from game.engine.records import seal, unseal
from game.japanese.memory import Memory
from game.story.dialog import Floor, Step
from game.story.keep.beats.prize import grant_powers
from game.story.progress import HERO, Progress
from game.story.walkthrough import skip_to
from tests.journal.learner import studied
from tests.support.desk import ROOT

_STUDIED = datetime(2025, 1, 1, tzinfo=UTC)


class Moment(NamedTuple):
    step: Step
    progress: Progress


@cache
def library():
    return Library(ROOT)


@cache
def moments():
    """Each step of the main line, and the progress just before it is shown."""
    progress, found = Progress(), []
    for step in skip_to(library(), progress, chapter=99):
        found.append(Moment(step, copy_of(progress)))
        if isinstance(step, Floor):
            grant_powers(floor_of(step), progress.variables)
    return found


def copy_of(progress):
    return replace(progress, variables=dict(progress.variables), visited=list(progress.visited))


def floor_of(step):
    return read_floor(ROOT / FOLDER / f"{step.floor}.toml")


@cache
def _memory():
    return studied(library(), _STUDIED)


def save_at(progress):
    """The stored text, for a player who has met every word and been away for a while."""
    return seal(SAVE_VERSION, Profile(progress, _memory()).to_data())


def outdated(progress):
    """The same, from a release that had much which this one lacks."""
    memory, long_ago = Memory.from_data(_memory().to_data()), _STUDIED - timedelta(days=9)
    for item in ("word:gone", "kana:ゐ", "kanji:鬱", "grammar:gone", "gone:gone"):
        memory.meet(item, long_ago, "鬱[うつ]{gone} ゐる", "Gone")
        memory.assume(item, long_ago, 1)
    for item, meeting in list(memory.met.items())[::2]:
        memory.met[item] = meeting._replace(sentence="ぬぬぬ{gone}です")
    roles = (role for town in library().places for role in library().script(town).things.values())
    named = dict.fromkeys([HERO, *(role.becomes for role in roles if role.becomes)], "gone")
    variables = progress.variables | named | {"gone": 1, "power-gone": 1}
    story = replace(progress, variables=variables, position=(-9e3, 9e3), visited=["gone"], room=99)
    arcade = ArcadeSave("gone", "gone", "gone", 20_000, "gone", {"gone": {"gone": Best(1, 1)}})
    return seal(SAVE_VERSION, Profile(story, memory, arcade).to_data())


def lasting(data):
    """What of a profile's data is to be saved at once: all but a walk or a score under way."""
    plain = json.loads(json.dumps(data))
    story, arcade = plain["story"] | {"position": None}, {"bests": plain["arcade"]["bests"]}
    return story | plain["memory"] | arcade | {key: plain[key] for key in ("daily", "words")}


def unsaved(desk):
    """The parts in which the store differs from the game."""
    text = desk.store.get(f"profile-{desk.game.settings.profile}")
    stored = lasting(unseal(text)[1] if text else Profile().to_data())
    now = lasting(desk.game.profile.to_data())
    return {part: (stored[part], now[part]) for part in now if stored[part] != now[part]}
