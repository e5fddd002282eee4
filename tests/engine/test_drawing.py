import pytest

from game.engine import ruby
from game.engine.art import Art
from game.engine.canvas import Canvas
from game.engine.cutout import draw_figure
from tests.support.desk import PHONE, Desk

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
SIGNAL = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" data-rig="signal">
<g id="post" data-pivot="0 0"><rect x="-4" y="-40" width="8" height="40" fill="#ff0000"/></g>
<g id="flag" data-parent="post" data-pivot="0 -40" data-hidden="true">
<rect x="4" y="-40" width="12" height="12" fill="#0000ff"/></g></svg>"""
POSES = """
idle.seconds = 1
[fall]
seconds = 1
then = "hold"
post.turn = [0, 90]
flag.alpha = [1]
"""


@pytest.fixture
def canvas(tmp_path):
    (tmp_path / "poses").mkdir()
    (tmp_path / "poses" / "signal.toml").write_text(POSES)
    (tmp_path / "signal.svg").write_text(SIGNAL)
    for name, color in (("red", "#ff0000"), ("blue", "#0000ff")):
        shape = f'<rect x="-5" y="-10" width="10" height="10" fill="{color}"/>'
        (tmp_path / f"{name}.svg").write_text(f'<svg viewBox="-5 -10 10 10">{shape}</svg>')
    with Desk(size=PHONE, ratio=2) as desk:
        engine = desk.engine
        engine.canvas.renderer.set_viewport(None)
        made = Canvas(engine.canvas.renderer, Art(tmp_path), engine.canvas.typeface)
        made.begin(engine.screen, BLACK)
        yield made
        made.forget()


def colors(canvas, *points):
    picture = canvas.renderer.to_surface()
    return [tuple(picture.get_at((int(x * 2), int(y * 2))))[:3] for x, y in points]


def test_sprites_on_one_page_keep_their_own_pixels_and_exact_edges(canvas):
    canvas.picture("red", 20, 20)
    canvas.picture("blue", 40, 20)
    found = colors(canvas, (15, 10), (24.5, 19.5), (14.5, 10), (25, 19.5), (40, 15))
    assert found == [RED, RED, BLACK, BLACK, BLUE]


def test_a_pose_in_data_moves_a_part_and_its_child(canvas):
    draw_figure(canvas, "signal", 100, 100, 1)
    draw_figure(canvas, "signal", 200, 100, 1, "fall", 5)
    assert colors(canvas, (100, 80), (110, 66)) == [RED, BLACK]
    assert colors(canvas, (200, 80), (220, 100), (234, 110)) == [BLACK, RED, BLUE]


def test_a_grey_figure_keeps_its_shape(canvas):
    draw_figure(canvas, "signal", 100, 100, 1, "fall", 5, grey=True)
    [post, flag, beside] = colors(canvas, (120, 100), (134, 110), (120, 110))
    assert len(set(post)) == len(set(flag)) == 1
    assert post != flag != beside == BLACK


def test_a_flattened_pose_matches_the_live_one(canvas):
    canvas.stamp(canvas.atlas.add(canvas.art.raster("signal", 2, "fall", 5)), 200, 100)
    assert colors(canvas, (200, 80), (220, 100), (234, 110)) == [BLACK, RED, BLUE]


def test_readings_widen_their_cell_and_lines_break_between_runs(canvas):
    run = ruby.Run((ruby.Cell("侍", "さむらい", 0), ruby.Cell("へ", "", 1)))
    block = ruby.lay_out(canvas.typeface, (run, run, run), 30, 200)
    boxes = [box for _, box in block.cells]
    assert boxes[0].width >= canvas.typeface.width("さむらい", ruby.reading_size(30))
    assert [box.top > 0 for box in boxes] == [False] * 4 + [True] * 2
    assert block.width <= 200
