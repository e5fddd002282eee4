"""The part of the tour that a player's own files lead to."""

import io

import pygame

from game.content.uploads import Upload
from game.engine.ports import FetchError, Received
from game.scenes import routes
from game.scenes.custom.share import Share
from game.scenes.loading import Loading
from tests.support.desk import ROOT

EXAMPLES = ROOT / "levels" / "examples"
AWKWARD_LIST = """図書館,としょかん,library
よろしくおねがいします,,"pleased to meet you, or thank you in advance for your help"
鳥,とり,
コンビニエンスストア,,convenience store
猫,ねこ,cat
水,みず,water
"""


def files(desk):
    for part in (_lists, _dungeons, _towns, _waits):
        routes.show_title(desk.game)
        yield from part(desk)


def _hand_over(desk, name, data, scene):
    routes.receive(desk.game, Received(name, data))
    desk.until(lambda: desk.scenes[-1] == scene)


def _lists(desk):
    name = "Week twelve of the autumn term.csv"
    _hand_over(desk, name, AWKWARD_LIST.encode("cp932"), "preview")
    yield "list encoding"
    desk.click("Shift JIS")
    yield "list preview"
    desk.click(next(label for label in desk.labels if "left out" in label))
    yield "list faults"
    for stop, length in ("share", 300), ("share long", 3000):
        link = "https://example.org/keep/#list=" + "k" * length
        desk.game.stack.push(Share(desk.game, Upload(name, b""), link))
        yield stop
        desk.press("ESCAPE")
    desk.click("Play")
    desk.until(lambda: desk.scenes == ["lesson"])
    yield "lesson"
    routes.show_title(desk.game)
    desk.click("Custom")
    desk.until(lambda: "Your files" in desk.text)
    yield "shelf"
    desk.click("Make your own level")
    desk.until(lambda: desk.scenes[-1] == "kit")
    yield "kit"
    desk.click("Colours")
    desk.until(lambda: desk.scenes[-1] == "colours")
    yield "colours"
    _hand_over(desk, "Holiday photograph.png", b"Not a picture", "refusal")
    yield "refusal"


def _dungeons(desk):
    starter = EXAMPLES / "Starter dungeon.png"
    _hand_over(desk, starter.name, starter.read_bytes(), "proof")
    yield "dungeon proof"
    picture, smudged = pygame.image.load(starter).convert(32), io.BytesIO()
    for step in range(5, 11):
        picture.set_at((step, step), (40 * step % 256, 77, 133))
    pygame.image.save(picture, smudged, "png")
    _hand_over(desk, "Smudged.png", smudged.getvalue(), "proof")
    yield "dungeon faults"


def _towns(desk):
    template = EXAMPLES / "Template town.svg"
    _hand_over(desk, template.name, template.read_bytes(), "proof")
    yield "town proof"
    desk.click("Play")
    desk.until(lambda: desk.scenes == ["world"])
    desk.wait(0.5)
    yield "own town"


def _waits(desk):
    async def fail():
        raise FetchError("Some of the game could not be downloaded. Check your connection.")

    desk.game.stack.push(Loading(desk.game, fail, print))
    desk.until(lambda: "Try again" in desk.labels)
    yield "failed download"
