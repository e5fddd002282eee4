import pytest

from game.checks.names import Names
from game.checks.towns import inspect_town
from game.content.town_svg.drawing import read_drawing
from tests.support.desk import ROOT

PAGE = """{prolog}<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" {page}>
{more}<g id="walkable">{walkable}</g><g id="start"><circle cx="20" cy="30" r="2"/></g></svg>"""
USUAL = {"prolog": "", "page": 'viewBox="0 0 800 600"', "walkable": '<path d="M0 0H100V100H0Z"/>'}


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    """Reads a small town with some parts replaced. Gives its plan and findings."""
    file = tmp_path_factory.mktemp("town") / "mine.svg"

    def read(more="", **parts):
        file.write_text(PAGE.format(more=more, **USUAL | parts), encoding="utf-8")
        return inspect_town(read_drawing(file), Names(ROOT))

    return read
