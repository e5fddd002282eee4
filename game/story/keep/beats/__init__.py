"""The things that can happen in a room. A new one is a file here and a row in this table."""

from game.story.keep.beats.boss import BossFight
from game.story.keep.beats.boxes import Boxes
from game.story.keep.beats.clock import Clock
from game.story.keep.beats.fight import Fight
from game.story.keep.beats.footsteps import Footsteps
from game.story.keep.beats.fuss import Fuss
from game.story.keep.beats.gate import WordGate
from game.story.keep.beats.giant import Giant
from game.story.keep.beats.guard import Guard
from game.story.keep.beats.hide import Hide
from game.story.keep.beats.listen import Listen
from game.story.keep.beats.meddling import Parade, Rubbed
from game.story.keep.beats.pay import Pay
from game.story.keep.beats.prize import Prize
from game.story.keep.beats.secret import Secret
from game.story.keep.beats.spell import Spelling
from game.story.keep.beats.steer import Steer
from game.story.keep.beats.sweep import Sweep
from game.story.keep.beats.ward import Ward
from game.story.keep.plan import Beat

BEATS: dict[str, type[Beat]] = {
    "boss": BossFight,
    "boxes": Boxes,
    "clock": Clock,
    "fight": Fight,
    "footsteps": Footsteps,
    "fuss": Fuss,
    "gate": WordGate,
    "giant": Giant,
    "guard": Guard,
    "hide": Hide,
    "listen": Listen,
    "parade": Parade,
    "pay": Pay,
    "prize": Prize,
    "rubbed": Rubbed,
    "secret": Secret,
    "spell": Spelling,
    "steer": Steer,
    "sweep": Sweep,
    "ward": Ward,
}
