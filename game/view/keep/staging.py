"""Carries a floor's poses and bursts over to the dungeon's view."""

from game.engine.tween import STEP
from game.story.keep.reports import Burst
from game.story.keep.stage import Stage
from game.view.dungeon.foes import Costume
from game.view.dungeon.view import DungeonView
from game.view.palette import GOLD, INK, PAPER, SKY

_HEADROOM = 40  # Pixels kept in view above what matters, for labels.


def dress(view: DungeonView, stage: Stage) -> None:
    poses = stage.poses
    view.heroes.poses = {h.player: poses[h.id].name for h in stage.dungeon.heroes if h.id in poses}
    view.foes.costumes = {
        who: Costume(pose.art, pose.name, view.seconds - (stage.now - pose.since) * STEP, pose.size)
        for who, pose in poses.items()
    }
    places = [choice.prop.place for choice in stage.choices]
    places += [prop.place for prop in stage.props if prop.text and prop.ends is None]
    if stage.boss:
        places.append((stage.boss.x, stage.boss.y - 30))
    view.framing.also_show = places + [(x, y - _HEADROOM) for x, y in places]


def burst(view: DungeonView, report: Burst) -> None:
    effects, (kind, x, y, tiles) = view.effects, report
    if kind == "puff":
        effects.burst(x, y, PAPER, "puff", 9, tiles / 3, 0.4 + tiles / 5)
    elif kind == "sparkle":
        effects.burst(x, y, GOLD, "star", 10, tiles * 0.6)
    elif kind == "ink":
        effects.burst(x, y, INK, "ink-1", 30, tiles, 1.6)
        effects.stain(x, y, INK, 5)
    else:
        color = SKY if kind == "water" else GOLD
        effects.pop(x, y, color, "ring", 2 * tiles, 0.4)
        effects.burst(x, y, color, "puff" if kind == "water" else "spark", 14, tiles, 0.7)
        view.camera.shake(min(7.0, 1.5 * tiles))
