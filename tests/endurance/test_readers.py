"""Spoilt files are refused with a clear message, or else can be played. Nothing else is raised."""

import io
import traceback
from functools import cache
from urllib.parse import unquote

import openpyxl
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.checks.files import check_file
from game.checks.names import Names
from game.content.floors import FOLDER, floor_ids, read_keep
from game.content.reading import ContentError
from game.content.uploads import Upload, link_to, read_link
from game.japanese import markup
from game.japanese.grading import grade
from game.japanese.lexicon import ParseError
from game.japanese.typing import kana_as_typed
from game.scenes import routes
from game.story.answers import judge
from game.story.dialog import Answer, Ask, Say
from game.story.speech import read_label
from tests.endurance import mutations
from tests.endurance.downloads import SlowAssets
from tests.endurance.saves import library, moments
from tests.endurance.size import sized
from tests.support.desk import ROOT, Desk
from tools.endurance import PICTURES

EXAMPLES = ROOT / "levels" / "examples"
ONWARD = ("Play", "To the keep", "Save 1", "Erase it", "Continue", "Play on", "Next")
ANKI = """#separator:tab
#html:true
#tags column:3
"猫[ねこ]"\t"<b>cat</b>&amp;"\tn5
犬 (いぬ)\tdog\t1
"""


def fuzz(cases, attempt):
    """Tries every case, and fails with one of each fault. `attempt` yields its input first."""
    faults, refused = {}, []

    @settings(derandomize=True, deadline=None, max_examples=cases)
    @given(st.randoms(use_true_random=True))
    def run(chance):
        steps = attempt(chance)
        name, data = next(steps)
        try:
            next(steps, None)
        except ContentError as error:
            refused.append(str(error))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            if place not in faults:
                kept = PICTURES / f"spoilt-{len(faults)}-{name}"
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_bytes(data)
                faults[place] = f"{kept}: {error!r:.200}"
                print(f"\n{kept}: {traceback.format_exc(-5)[:1500]}", flush=True)

    run()
    print(f" {cases:,} cases, {len(refused):,} refused ", end="")
    assert list(faults.values()) == []
    assert [message[:200] for message in refused if not 10 < len(message) < 600] == []


@cache
def workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Word", "Reading", "Meaning"], ["猫", "ねこ", "cat"], ["七", "なな", 7]):
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def files(pattern):
    return lambda: [(file.name, file.read_bytes()) for file in sorted(ROOT.glob(pattern))]


# The good files, how to spoil them, and how many times at full size.
KINDS = {
    "dungeons": (files("levels/[ae]*/*.png"), mutations.spoil_png, 1500),
    "replays": (files("levels/demo/*.json"), mutations.spoil, 1000),
    "saves": (files("tests/saves/samples/*"), mutations.spoil_save, 2000),
    "lists": (files("levels/examples/*.csv"), mutations.spoil, 1000),
    "Anki lists": (lambda: [("anki.txt", ANKI.encode())], mutations.spoil, 1000),
    "workbooks": (lambda: [("week.xlsx", workbook())], mutations.spoil_zip, 1000),
    "towns": (files("levels/examples/*.svg"), mutations.spoil, 500),
    "dialogs": (files("assets/dialogs/[a-f]*.toml"), mutations.spoil, 1000),
}
PLAYED = 0.04  # The share of the accepted files that are opened in the game too.


def play(file):
    with Desk(size=(480, 360)) as desk:
        if file.suffix == ".json":
            routes.play_file(desk.game, file)
        else:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
        for _ in range(12):
            desk.frame(5)
            if label := next((label for label in desk.labels if label.startswith(ONWARD)), None):
                desk.click(label)


@pytest.mark.parametrize("kind", KINDS)
def test_a_spoilt_file(kind, tmp_path):
    originals, spoil, cases = KINDS[kind]
    good, names = originals(), Names(ROOT)

    def attempt(chance):
        name, data = chance.choice(good)
        file = tmp_path / name
        file.write_bytes(spoil(data, chance))
        yield name, file.read_bytes()
        if errors := check_file(file, names).errors:
            raise ContentError(file, errors[0].cause)
        if kind != "dialogs" and chance.random() < PLAYED:
            play(file)

    fuzz(sized(cases // 50, cases), attempt)


@pytest.mark.parametrize("step", ['{ sound = "NAME" }', '{ act = "player", think = "NAME" }'])
def test_a_name_too_long_for_a_file_is_only_unknown(step, tmp_path):
    text = f'[start]\nsteps = [{step}]\nnext = "NAME/start"'.replace("NAME", "a" * 300)
    (tmp_path / "long.toml").write_text(text)
    errors = check_file(tmp_path / "long.toml", Names(ROOT)).errors
    assert [error.cause[:11] for error in errors] == ["there is no"] * 2


def test_a_spoilt_floor(tmp_path):
    SlowAssets(tmp_path, None)
    (tmp_path / FOLDER).mkdir()

    def attempt(chance):
        good = ROOT / FOLDER / f"{chance.choice(floor_ids(ROOT))}.toml"
        file = tmp_path / FOLDER / good.name
        file.with_suffix(".png").write_bytes(good.with_suffix(".png").read_bytes())
        file.write_bytes(mutations.spoil(good.read_bytes(), chance))
        yield file.name, file.read_bytes()
        read_keep(tmp_path, file.stem, library().lexicon)

    fuzz(sized(30, 1500), attempt)


def test_a_spoilt_link():
    uploads = [Upload(file.name, file.read_bytes(), 7) for file in sorted(EXAMPLES.iterdir())]

    def attempt(chance):
        good = link_to("", chance.choice(uploads))[1:]
        spoilt = mutations.spoil(chance.choice((good, unquote(good))).encode(), chance)
        yield "link.txt", spoilt
        upload = read_link(spoilt.decode(errors="replace"))
        with upload.on_disk() as file:
            assert file.read_bytes() in [each.data for each in uploads]

    fuzz(sized(100, 3000), attempt)


def test_spoilt_japanese():
    lexicon, lines = library().lexicon, [s.say for s, _ in moments() if isinstance(s, Say)]

    def attempt(chance):
        good = chance.choice(lines)
        spoilt = mutations.spoil_text("|".join(good), chance).replace("|", "")
        yield "line.txt", f"{good}\n{spoilt}".encode()
        for expected, typed in ((good, spoilt), (spoilt, markup.reading(good))):
            grade(expected, typed, chance.choice((lexicon, None)))
        ask = Ask("type", [Answer(good, right=True)])
        judge(lexicon, {}, ask, kana_as_typed(spoilt, finished=True))
        try:
            read_label(lexicon, spoilt)
        except ParseError as error:
            raise ContentError("line.txt", str(error)) from error

    fuzz(sized(200, 10_000), attempt)
