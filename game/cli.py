"""The `kotoba-keep` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game.content.reading import ContentError


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # It would spoil --json.
    words = list(sys.argv[1:] if arguments is None else arguments)
    parsed = _parser().parse_args(words or ["play"])
    try:
        return int(parsed.run(parsed))
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("kotoba-keep", description="Learn Japanese by living in it.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    play = commands.add_parser("play", help="play in a desktop window (the default)")
    play.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save a frame and exit")
    for option in ("mode", "level", "hero", "seed", "bench"):
        play.add_argument(f"--{option}", help=f"as the page's ?{option}=")
    play.add_argument("--fps", action="store_const", const="", help="show the frame counter")
    play.set_defaults(run=_play)
    return parser


def _play(parsed: argparse.Namespace) -> int:
    import asyncio

    from game import app

    options = {key: value for key, value in vars(parsed).items() if isinstance(value, str)}
    asyncio.run(app.main(options, parsed.screenshot))
    return 0
