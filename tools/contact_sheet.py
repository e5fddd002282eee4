"""Every screen on one picture for each size: `python -m tools.contact_sheet [SIZE ...]`."""

import os
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path

import pygame

ROOT = Path(__file__).resolve().parents[1]
_TOUR = "tests/access/test_screens.py::test_every_screen_is_visited_and_legible"
_WIDTH, _LONGEST, _CAPTION = 3300, 568, 22


def make_sheet(shots: list[Path]) -> pygame.Surface:
    shape = pygame.image.load(shots[0]).get_rect()
    size = shape.scale_by(_LONGEST / max(shape.size)).size
    across, down = size[0] + 8, size[1] + _CAPTION
    columns = _WIDTH // across
    sheet = pygame.Surface((columns * across, -(-len(shots) // columns) * down))
    font = pygame.Font(None, _CAPTION)
    for index, file in enumerate(shots):
        x, y = index % columns * across, index // columns * down
        sheet.blit(font.render(file.stem, True, "white"), (x, y + 4))
        sheet.blit(pygame.transform.smoothscale(pygame.image.load(file), size), (x, y + _CAPTION))
    return sheet


def main(sizes: list[str]) -> int:
    pygame.font.init()
    out = ROOT / "build" / "screens"
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        tests = [f"{_TOUR}[{size}]" for size in sizes] or [_TOUR]
        command = [sys.executable, "-m", "pytest", "--quiet", "--tb=short", *tests]
        tour = subprocess.run(
            command, cwd=ROOT, env=os.environ | {"KOTOBA_KEEP_SHOTS": folder}, check=False
        )
        for size, shots in groupby(sorted(Path(folder).iterdir()), lambda f: f.name.split()[0]):
            pygame.image.save(make_sheet(list(shots)), out / f"{size}.png")
            print(out / f"{size}.png")
    return tour.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
