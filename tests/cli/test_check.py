import json
import subprocess
import sys

import pytest

from tools.commands import ROOT

CLASSIC = ROOT.parent / "shared" / "gauntlet-levels"
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100" width="50mm" {}
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
{}
</svg>"""
TOWN = """<g inkscape:label="walkable" transform="scale(2)">
  <path fill-rule="evenodd" d="M0 0H50V40H0Z M10 10h10v10h-10z"/></g>
<g id="start" transform="translate(5 0)"><circle cx="60" cy="50" r="2"/></g>
<g id="npcs"><circle id="path7" inkscape:label="zed" cx="9" cy="9" r="2"/><text>note</text></g>
<g id="exits"><rect id="north" width="9" height="9"/></g>"""


def svg(body, attributes=""):
    return SVG.format(attributes, body)


def ask(kind, *answers, more=""):
    return f'[n.ask]\nkind = "{kind}"\n{more}\nanswers = [{", ".join(answers)}]'


def answer(text, right=False, en="x"):
    return f'{{ text = "{text}", en = "{en}", right = {json.dumps(right)} }}'


@pytest.mark.skipif(not CLASSIC.is_dir(), reason="the original's levels are not here")
def test_the_originals_levels_are_counted(cli):
    for name, expected in json.loads((CLASSIC / "expected.json").read_text()).items():
        assert cli("check", CLASSIC / name, "--json").json == expected


def test_the_command_prints_only_json():
    command = (
        "from game.cli import main; main()",
        "check",
        "levels/arcade/first-steps.png",
        "--json",
    )
    printed = subprocess.check_output([sys.executable, "-c", *command], cwd=ROOT)
    assert json.loads(printed)["exit_reachable"] is True


def test_a_reader_that_stops_early_gets_no_traceback(tmp_path):
    (tmp_path / "long.csv").write_bytes("".join(f"猫,cat {n}\n" for n in range(9000)).encode())
    command = sys.executable, "-c", "from game.cli import main; main()", "check"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, tmp_path / "long.csv"], cwd=ROOT, **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_town_is_measured_and_its_unknown_names_are_warnings(check):
    result = check("mine.svg", svg(TOWN))
    assert result.json == {
        "npcs": ["zed"],
        "signs": [],
        "items": [],
        "triggers": [],
        "exits": ["north"],
        "start": [65, 50],
        "walkable_area": 7600,
    }
    assert "warning" in result.err
    assert "“zed”" in result.err
    assert "<text>" not in result.err


def test_a_town_with_undrawable_scenery_is_warned_of(check):
    result = check("mine.svg", svg(f'<g id="ground"><text>Hi</text></g>{TOWN}'))
    assert result.code == 0
    assert "line 3: <text> cannot be drawn" in result.err


def test_a_dialog_says_what_it_holds(check):
    line = '[hi]\nsteps = [{ who = "hana", say = "ねこです。", en = "A cat." }]'
    facts = {"nodes": ["hi"], "speakers": ["hana"], "lines": 1, "questions": 0}
    assert check("mine.toml", line).json == facts


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        *((f"<{tag}/>", f"<{tag}> cannot") for tag in ("use", "text", "image", "foreignObject")),
        *((f"<defs><{tag}/></defs>", f"<{tag}> cannot") for tag in ("pattern", "mask", "filter")),
        ('<path clip-path="url(#a)"/>', "<path> clip-path is ignored"),
        ('<path style="stroke: none; fill: rgba(0,0,0,.5)"/>', "<path> fill “rgba("),
        *((f'<path fill="{c}"/>', f"<path> fill “{c}”") for c in ("#11223344", "tomato")),
        ('<path stroke-dasharray="3 6"/>', "<path> stroke-dasharray can leave"),
        ('<g opacity=".5"><path/><path/></g>', "<g> opacity"),
        ('<linearGradient y2="1"/>', "<linearGradient> y2"),
        ("<style>.a, .b { fill: red }</style>", "<style> selector"),
    ],
)
def test_what_cannot_be_drawn_is_named_with_its_line(check, body, expected):
    result = check("art.svg", svg(f"<path/>\n{body}"), "--sprite")
    assert result.code == 1
    assert f"art.svg: line 4: {expected}" in result.err


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.png", "hello", "not a PNG"),
        ("a.exe", "hello", "a word list needs"),
        ("a.json", "{}", "not a Kotoba Keep replay"),
        ("a.svg", "<svg>\n<g></svg>", "line 2"),
        ("a.svg", "<svg/>", "viewBox"),
        ("a.svg", b"\xff\x00\x01", "not valid SVG"),
        ("a.svg", '<?xml version="1.0" encoding="nope"?><svg/>', "a.svg"),
        ("a.svg", svg('<g id="npcs"/>'), "no layer “walkable”"),
        ("a.svg", svg(TOWN.replace("M0 0H50V40H0Z M10 10h10v10h-10z", "M0 0H9")), "no area"),
        ("a.svg", svg(TOWN.replace("scale(2)", "matrix(1 2)")), "transform"),
        ("a.svg", svg(TOWN.replace("H50", "H1e999")), "a.svg"),
        ("a.svg", svg('<g id="a" data-parent="a"/>', 'data-rig="person"'), "a: data-parent"),
        ("a.svg", svg('<g id="a"/>', 'data-rig="nope"'), "no poses/nope.toml"),
        ("a.toml", "", "no dialog node"),
        ("a.toml", "[n", "not valid TOML"),
        ("a.toml", "n = 1", "n: a node is a table"),
        ("a.toml", "[n]", "n: a dead end"),
        ("a.toml", '[n]\nnext = "m"\n[m]\nnext = "n"', "n: a dead end"),
        ("a.toml", '[n]\nnext = "nope"', "n: there is no node “a/nope”"),
        ("a.toml", '[n]\nsteps = [{ who = "x", say = "ねこ", en = "cat" }]', "no speaker “x”"),
        ("a.toml", '[n]\nsteps = [{ who = "hana", say = "ぬぬ", en = "?" }]', "not resolve"),
        ("a.toml", '[n]\nsteps = [{ kana = "ぬ", word = "neko" }]', "「ぬ」 is not in 「ねこ」"),
        *(
            ("a.toml", f'[n]\nsteps = [{{ {key} = "nope" }}]', f"n: there is no {kind} “nope”")
            for key, kind in [
                *[("floor", "floor"), ("travel", "town"), ("note", "grammar note")],
                *[("learned", "word"), ('act = "hana", think', "picture")],
            ]
        ),
        ("a.toml", ask("PICK", answer("neko")), "ask.kind is “PICK”, but must be one of "),
        ("a.toml", ask("give", answer("nope")), "no item “nope”"),
        ("a.toml", ask("pay", answer("105")), "no coins add up"),
        ("a.toml", ask("tiles", answer("ねこ"), more='tiles = ["ね"]'), "cannot spell 「ねこ」"),
        ("a.toml", ask("tiles", answer("ねこ"), more='tiles = ["ね"]\nframe = "＿し"'), "spell"),
        ("a.toml", ask("pick", answer("san", True), answer("san-three")), "is as right as"),
        ("a.toml", ask("reply", answer("ねこ。", True, "a"), answer("ねこ！")), "is as right as"),
        ("a.toml", ask("reply", answer("ねこ", True), answer("ねこです")), "is as right as"),
    ],
)
def test_bad_input_is_refused_with_its_file_and_cause(check, name, text, expected):
    result = check(name, text)
    assert (result.code, result.out) == (1, "")
    assert name in result.err
    assert expected in result.err


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[bow]\nseconds = 1", "no pose “idle”"),
        ('[idle]\nseconds = 1\nthen = "nope"', "idle: there is no pose “nope”"),
        ("[idle]\nseconds = 1\nbody.scale_x = [1, 0]", "above zero"),
        ("[idle]\nseconds = 1\nbody.spin = [1]", "no such channel"),
        ("[idle]", "needs `seconds`"),
    ],
)
def test_bad_poses_are_refused(check, tmp_path, text, expected):
    (tmp_path / "poses").mkdir()
    assert expected in check("poses/rig.toml", text).err


def test_a_missing_file_is_refused(cli):
    assert cli("check", "nope.png") == (1, "", "nope.png: no such file\n")


@pytest.mark.parametrize("file", ["levels/keep/opening.toml", "assets/chapters/1-station.toml"])
def test_a_floor_or_chapter_is_not_taken_for_a_broken_dialog(cli, file):
    assert "tools.proofread tables" in cli("check", ROOT / file).err
