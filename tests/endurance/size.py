"""How much of each run to do: all of it for `make endurance`, and a little for `make test`."""

import os

from tools.endurance import SWITCH

FULL = os.environ.get(SWITCH) == "full"


def sized(short, full):
    return full if FULL else short
