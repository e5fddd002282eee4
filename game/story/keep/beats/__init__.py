"""The things that can happen in a room. A new one is a file here and a row in this table."""

from game.story.keep.beats.boss import BossFight
from game.story.keep.beats.boxes import Boxes
from game.story.keep.beats.fight import Fight
from game.story.keep.beats.footsteps import Footsteps
from game.story.keep.beats.gate import WordGate
from game.story.keep.beats.giant import Giant
from game.story.keep.beats.hide import Hide
from game.story.keep.beats.listen import Listen
from game.story.keep.beats.pay import Pay
from game.story.keep.beats.prize import Prize
from game.story.keep.beats.spell import Spelling
from game.story.keep.beats.steer import Steer
from game.story.keep.beats.ward import Ward
from game.story.keep.plan import Beat

BEATS: dict[str, type[Beat]] = {
    "boss": BossFight,
    "boxes": Boxes,
    "fight": Fight,
    "footsteps": Footsteps,
    "gate": WordGate,
    "giant": Giant,
    "hide": Hide,
    "listen": Listen,
    "pay": Pay,
    "prize": Prize,
    "spell": Spelling,
    "steer": Steer,
    "ward": Ward,
}
