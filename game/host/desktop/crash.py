"""Tells the player that the game has failed."""

import platform
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import metadata

import pygame

_FILE = "kotoba-keep-report.txt"
_UNSEEN = ("dummy", "offscreen")  # Video drivers.


def show_crash(report: str, offer_file: Callable[[str, str], str]) -> None:
    release = "from a checkout"
    with suppress(metadata.PackageNotFoundError):
        release = metadata.version("kotoba-keep")
    system = f"{platform.system()}, Python {platform.python_version()}, pygame-ce {pygame.ver}"
    text = f"Kotoba Keep {release}\n{system}\n{report}"
    message = f"The game stopped. Your last save is kept.\nThe report: {offer_file(_FILE, text)}"
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        if pygame.display.get_driver() not in _UNSEEN:
            pygame.display.message_box("Kotoba Keep", message, "error", buttons=("Close",))
