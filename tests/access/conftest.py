import pytest

from game.content.library import Library
from tests.support.desk import ROOT


@pytest.fixture(scope="session")
def library():
    return Library(ROOT)
