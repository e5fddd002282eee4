from datetime import timedelta

import pytest

from game.content.library import Library
from tests.journal.learner import NOW, studied
from tests.support.desk import ROOT


@pytest.fixture(scope="session")
def library():
    return Library(ROOT)


@pytest.fixture
def memory(library):
    return studied(library, NOW - timedelta(days=40))
