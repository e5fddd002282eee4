"""Render the named pieces and effects, or all of them, into assets/."""

import sys
from collections.abc import Mapping, Sequence

from tools.commands import ROOT, BuildError
from tools.music.mastering import write_mp3
from tools.music.pieces import find_loop, write_piece
from tools.music.reading import read_recipes, read_scores
from tools.music.score import Score
from tools.music.synthesis import render_effect

ASSETS = ROOT / "assets"


def render(names: Sequence[str]) -> None:
    scores, recipes = read_scores(), read_recipes()
    for name in names or [*scores, *recipes]:
        print(name, flush=True)
        if name in scores:
            write_piece(scores[name], ASSETS / "music" / f"{name}.mp3")
        elif name in recipes:
            write_mp3(render_effect(recipes[name]), ASSETS / "sound" / f"{name}.mp3")
        else:
            raise BuildError(f"There is no score or recipe named {name}.")
    write_loops(scores)


def write_loops(scores: Mapping[str, Score]) -> None:
    lines = ["# Written by `make music`. A piece with no loop is meant to be heard once."]
    for name, score in scores.items():
        lines += ["", f"[{name}]"]
        if score.loops:
            start, end = find_loop(score, ASSETS / "music" / f"{name}.mp3")
            lines.append(f"loop = [{start:.6f}, {end:.6f}]")
    (ASSETS / "music.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    try:
        render(sys.argv[1:])
    except BuildError as error:
        sys.exit(str(error))
