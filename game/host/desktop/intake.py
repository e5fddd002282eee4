"""Files and text that the player hands to the window, and the clipboard."""

import atexit
import os
import subprocess
import sys
from pathlib import Path

import pygame

from game.engine.ports import MOST_RECEIVED, PASTED, Received

# SDL 2 has no file picker, and Tk cannot share a process with it on macOS.
_PICKER = """
import os, sys, tkinter, tkinter.filedialog
tkinter.Tk().withdraw()
sys.stdout.buffer.write(os.fsencode(tkinter.filedialog.askopenfilename() or ""))
"""


def read_file(file: Path) -> Received:
    try:
        if file.stat().st_size > MOST_RECEIVED:
            return Received(file.name, b"", "too large to be opened")
        return Received(file.name, file.read_bytes())
    except OSError as error:
        return Received(file.name, b"", error.strerror or "cannot be read")


class WindowIntake:
    def __init__(self) -> None:
        self._picker: subprocess.Popen[bytes] | None = None
        self._wants_paste = self._chord_held = False

    def poll(self) -> Received | None:
        modifiers = pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        chord = bool(modifiers) and pygame.key.get_pressed()[pygame.K_v]
        pasting = self._wants_paste or (chord and not self._chord_held)
        self._wants_paste, self._chord_held = False, chord
        if pasting:
            return Received(PASTED, pygame.scrap.get_text().encode())
        if dropped := pygame.event.get(pygame.DROPFILE):
            return read_file(Path(dropped[0].file))
        return self._picked()

    def pick_file(self) -> None:
        if self._picker is None:
            self._picker = subprocess.Popen(
                [sys.executable, "-c", _PICKER], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
            atexit.register(self._picker.kill)  # Else it would stay open after the game.

    def paste(self) -> None:
        self._wants_paste = True

    async def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def _picked(self) -> Received | None:
        if self._picker is None or self._picker.poll() is None:
            return None
        picker, self._picker = self._picker, None
        name, _ = picker.communicate()
        if picker.returncode:
            return Received("The file picker", b"", "it needs Tk; drop the file on the window")
        return read_file(Path(os.fsdecode(name))) if name else None
