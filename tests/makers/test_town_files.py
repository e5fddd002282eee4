"""`inkscape/` holds one drawing of ours, edited and then saved both ways by Inkscape 1.2."""

import math
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.checks.names import Names
from game.checks.towns import inspect_town
from game.content.reading import ContentError
from game.content.town_svg.drawing import read_drawing
from game.content.town_svg.layers import layer_named
from game.engine import svg
from game.town.town import Town
from tests.support.desk import ROOT

DOT = '<circle {} cx="10" cy="10" r="2"/>'
PINE = '<image xlink:href="../assets/art/street/pine.svg" width="{}"/>'


def causes(findings):
    return " ".join(warning.cause for warning in findings.warnings)


@pytest.mark.parametrize("name", ["saved", "plain"])
def test_what_inkscape_saves_is_measured_and_painted(name):
    drawing = read_drawing(Path(__file__).with_name("inkscape") / f"{name}.svg")
    plan, findings = inspect_town(drawing, Names(ROOT))
    assert (findings.facts["npcs"], findings.facts["start"]) == (["baker", "twin"], [20, 70])
    lawn, pond, lane = 200 * 100, math.pi * 20**2, 50 * 20
    assert findings.facts["walkable_area"] == pytest.approx(lawn - pond + lane, abs=10)
    assert plan.markers["twin"].x - plan.markers["baker"].x == pytest.approx(96)
    assert plan.warnings == []
    picture = svg.rasterise(plan.ground, svg.Bounds(*plan.page), 0.5).surface
    khaki, pine = (240, 230, 140), (63, 107, 84)
    for place, wanted in [
        ((2, 2), khaki),
        ((555, 390), pine),
        ((94, 57), khaki),
        ((235, 90), khaki),
    ]:
        assert picture.get_at(place)[:3] == pytest.approx(wanted, abs=25)
    # The dashed bush once grew a spike the height of the page.
    assert all(picture.get_at((x, 300)).g > picture.get_at((x, 300)).r for x in range(50, 300))


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("levels/*/town.svg")), ids=lambda f: f.parent.name
)
def test_a_shipped_town_keeps_its_layers_as_plain_svg(file, tmp_path):
    plain = tmp_path / "plain.svg"
    plain.write_bytes(re.sub(rb' inkscape:\w+="[^"]*"', b"", file.read_bytes()))
    shipped, saved = (list(map(layer_named, read_drawing(f).root)) for f in (file, plain))
    assert saved == shipped
    assert "walkable" in saved


@pytest.mark.parametrize(
    ("page", "start"),
    [
        ('width="800" height="600"', (20, 30)),
        ('width="10in" height="20cm"', (20, 30)),
        ('width="100%" viewBox="-100,-50,800,600"', (120, 80)),
        ('width="1200pt" height="900pt" viewBox="0 0 800 600"', (40, 60)),
        ('viewBox="0 0 160 100"', (80, 120)),
    ],
)
def test_any_page_is_reported_in_its_own_units_and_walked_in_pixels(town, page, start):
    plan, findings = town(page=page)
    assert (findings.facts["start"], findings.facts["walkable_area"]) == ([20, 30], 10_000)
    assert plan.start == pytest.approx(start)


@pytest.mark.parametrize(
    ("walkable", "area"),
    [
        ('<path d="M0 0H100V100H0ZM50 50v10h10v-10z"/>', 9900),
        ('<path d="M0 0H100V100H0ZM50 50h10v10h-10z"/>', 10_000),
        ('<g style="fill-rule:evenodd"><path d="M0 0H100V100H0ZM50 50h10v10h-10z"/></g>', 9900),
        ('<rect id="a" width="1in" height="10"/><use href="#a" x="48"/>', 1440),
        ('<g transform="rotate(30)"><rect transform="scale(2 3)" width="9" height="5"/></g>', 270),
        ('<rect width="100" height="100" ry="20"/>', 10_000 - (4 - math.pi) * 400),
        ('<path d="M0 0Q30 60 60 0"/>', 1200),
        ('<path d="M0 0a40 20 0 0 0 80 0z"/>', math.pi * 400),
        ('<polygon points="0,0 60,0 0,60" display="none"/>', 1800),
    ],
)
def test_walkable_shapes_cover_what_inkscape_fills(town, walkable, area):
    assert town(walkable=walkable)[1].facts["walkable_area"] == pytest.approx(area, rel=0.01)


def test_markers_are_named_through_sublayers_groups_clones_and_duplicates(town):
    hana, ken = (DOT.format(f'inkscape:label="{name}"') for name in ("hana", "ken"))
    _, findings = town(
        f'<defs><symbol id="pin">{DOT.format("")}</symbol></defs>'
        '<g inkscape:label="World" style="display:none"><g id="layer2" inkscape:label=" NPCs">'
        f'<g inkscape:groupmode="layer" inkscape:label="Noon">{hana}{hana}</g>'
        f'<g id="g12">{ken}</g><g inkscape:label="crowd">{hana}{ken}</g>'
        '<use id="pinned" xlink:href="#pin"/></g></g>'
    )
    assert findings.facts["npcs"] == ["hana", "hana-2", "ken", "crowd", "pinned"]
    assert "“hana” is taken" in causes(findings)


def test_dashes_are_cut_before_the_rasteriser_sees_them(town):
    plan, _ = town('<path d="M0 0H25" stroke="red" stroke-dasharray="6 4" stroke-dashoffset="2"/>')
    assert 'd="M0 0L4 0M8 0L14 0M18 0L24 0"' in plan.ground
    assert "dash" not in plan.ground


def test_a_faint_gradient_is_painted_faint(town):
    glow = f'<linearGradient id="a">{STOPS}</linearGradient>'
    plan, _ = town(f'{glow}<rect width="50" height="50" fill="url(#a)" fill-opacity="0.5"/>')
    surface = svg.rasterise(plan.ground, svg.Bounds(0, 0, 50, 50), 1).surface
    assert surface.get_at((25, 25)).a == pytest.approx(128, abs=3)


def test_only_visible_scenery_is_drawn(town):
    hidden = f'<g style="display: none">{DOT.format("")}{PINE.format(228)}</g>'
    plan, _ = town(f'<g>{hidden}<g transform="translate(5 7)">{PINE.format(456)}</g></g>')
    assert (plan.ground, [prop.box[:3] for prop in plan.props]) == ("", [(5, 7, 456)])


def test_links_and_scripts_are_left_out_with_a_warning(town, tmp_path):
    other = tmp_path / "other.svg"
    other.write_text('<svg viewBox="0 0 9 9"><rect id="a" width="9" height="9"/></svg>')
    plan, findings = town(
        f'<image href="{other}"/><image href="assets/art/../../{other}"/>\n'
        f'<use href="{other}#a"/>\n<script>1</script>\n'
        f'<rect width="9" height="9" fill="url({other}#a)" onload="1"/>',
        prolog=f'<!DOCTYPE svg SYSTEM "{other}">',
    )
    assert (plan.ground, plan.props) == ("", [])
    assert sorted(w.place for w in findings.warnings) == [f"line {n}" for n in range(3, 7)]


def doubling(levels):
    groups = (f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 2 + "</g>" for n in range(levels))
    return '<g id="a0"/>' + "".join(groups)


REFUSED = {
    "declare entities": {"prolog": '<!DOCTYPE svg [<!ENTITY a "b">]>'},
    "at most 4,000,000 bytes": {"more": " " * 4_000_000},
    "limit is 60 levels": {"more": "<g>" * 9000 + "</g>" * 9000},
    "elements; the limit is 10,000": {"more": "<g/>" * 10_000},
    "counting clones": {"more": doubling(24)},
    "in a ring": {"more": '<g id="a"><use href="#a"/></g>'},
    "1,000,000 characters": {"more": f'<g style="{"a:b;" * 9000}"/>' * 30},
    "300,000 characters": {"more": f'<path d="{"M0 0" * 9000}"/>' * 9},
    "1,500 screenfuls": {"more": f'<path d="M0 0{"l9 500l-9 -500" * 1500}"/>'},
    "30,000 corners": {"more": '<g id="npcs">' + f'<path d="M0 0{"t1 0" * 400}"/>' * 7 + "</g>"},
    "60,000 characters": {"more": f'<path d="{"M0 0" * 16_000}"/>'},
    "40,000 pixels": {"walkable": '<circle r="1e6"/>'},
    "points and dashes": {"more": '<circle r="30000" stroke="red" stroke-dasharray="1"/>'},
    "too much to paint": {"more": '<rect width="800" height="600"/>' * 1200},
    "5,000 corners": {"walkable": DOT.format("") * 110},
    "side by side": {"walkable": f'<path d="M0 0{"l1 99l1 -99" * 300}"/>'},
    "too many markers": {"more": f'<g id="items">{DOT.format("") * 201}</g>'},
    "too many sprites": {"more": "".join(PINE.format(width) for width in range(900, 1300, 5))},
    "a width and a height": {"page": 'viewBox="0 0 nan 9"'},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_past_a_limit_is_refused_with_the_limit(town, cause):
    with pytest.raises(ContentError, match=f"mine.svg: .*{re.escape(cause)}"):
        town(**REFUSED[cause])


ODD = ["0", "-0", "1e-9", "1e-40", "1e30", "1e999", "nan", "5%", "2mm", "", "x", "39000", "0.002"]
plain = st.integers(-50, 700).map(str)
number = st.one_of(plain, plain, plain, st.sampled_from(ODD))
numbers = st.lists(number, max_size=7).map(" ".join)
COUNTS = {"m": 2, "L": 2, "h": 1, "V": 1, "C": 6, "s": 4, "Q": 4, "t": 2, "z": 0}
step = st.one_of(
    *(st.tuples(st.just(letter), *[number] * n).map(" ".join) for letter, n in COUNTS.items()),
    st.builds("A{} {} {} 1 0 {} {}".format, *[number] * 5),
)
paint = st.sampled_from(["red", "none", "url(#a)", "url(#b)", "#12", "rgb(1,2", "hsl(9,9%,9%)"])
transform = st.builds(
    "{}({})".format, st.sampled_from(["scale", "rotate", "skewX", "translate", "matrix"]), numbers
)
SIZES = ("x", "y", "r", "rx", "cx", "x2", "y2", "width", "height", "stroke-width", "opacity")
VALUES = {
    **dict.fromkeys(SIZES, number),
    **dict.fromkeys(("points", "stroke-dasharray"), numbers),
    **dict.fromkeys(("fill", "stroke"), paint),
    **dict.fromkeys(("transform", "gradientTransform"), transform),
    "id": st.sampled_from(["a", "b", "npcs", "signs", "exits", "start", "walkable"]),
    "href": st.sampled_from(["#a", "#b", "assets/art/street/pine.svg"]),
}
attributes = st.lists(st.sampled_from(list(VALUES)), max_size=5, unique=True).flatmap(
    lambda keys: st.tuples(*(VALUES[key].map(f' {key}="{{}}"'.format) for key in keys)).map("".join)
)
path = st.builds('<path d="M9 9{}"{}/>'.format, st.lists(step, max_size=6).map("".join), attributes)
TAGS = ["rect", "circle", "ellipse", "line", "polygon", "use", "image", "linearGradient"]
STOPS = '<stop stop-color="red"/><stop offset="1"/>'
shape = path | st.builds(f"<{{0}}{{1}}>{STOPS}</{{0}}>".format, st.sampled_from(TAGS), attributes)
shapes = st.lists(shape, max_size=3).map("".join)
groups = st.lists(shapes | st.builds("<g{}>{}</g>".format, attributes, shapes), max_size=3)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(groups.map("".join), shapes)
def test_any_drawing_is_refused_or_can_be_painted_and_walked(town, scenery, walkable):
    try:
        plan, findings = town(scenery, walkable=f'<rect width="90" height="90"/>{walkable}')
    except ContentError as error:
        assert "mine.svg" in str(error)
        return
    assert math.isfinite(findings.facts["walkable_area"])
    assert not re.search(r"\b(nan|inf)\b", plan.ground)
    assert svg.rasterise(plan.ground, svg.Bounds(0, 0, 200, 200), 1).surface.size == (200, 200)
    walked = Town(plan)
    walked.walk_to((700, 500))
    for push in [(0, 0)] * 5 + [(1, 0), (-1, 1)] * 5:
        walked.step(*push)
    assert all(map(math.isfinite, walked.player.position.point))
