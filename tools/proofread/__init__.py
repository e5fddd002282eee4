"""Proofreads all of the game's content: `python -m tools.proofread`."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
