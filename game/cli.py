"""The `kotoba-keep` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.content.reading import ContentError
from game.host.root import data_root


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # It would spoil --json.
    if isinstance(sys.stdout, io.TextIOWrapper):  # Not every console can show Japanese.
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    parsed = _parser().parse_args(words or ["play"])
    try:
        return int(parsed.run(parsed))
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # As after `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("kotoba-keep", description="Learn Japanese by living in it.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    play = commands.add_parser("play", help="play in a desktop window (the default)")
    play.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="a level, town, list or replay"
    )
    play.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save a frame and exit")
    for option in ("mode", "level", "room", "hero", "seed", "bench"):
        play.add_argument(f"--{option}", help=f"as the page's ?{option}=")
    play.add_argument("--link", metavar="URL", help="open a shared link")
    play.add_argument("--fps", action="store_const", const="", help="show the frame counter")
    play.add_argument("--debug", action="store_const", const="", help="show the unseen geometry")
    play.set_defaults(run=_play)

    check = commands.add_parser("check", help="validate a file and say what it holds")
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--sprite", action="store_true", help="the SVG is a sprite, not a town")
    check.set_defaults(run=_check)

    grade = commands.add_parser("grade", help="exit 0 if the game accepts an answer")
    grade.add_argument("expected", metavar="EXPECTED", help="kana, or 漢字[かんじ]")
    grade.add_argument("typed", metavar="TYPED")
    grade.set_defaults(run=_grade)

    report = commands.add_parser("report", help="count the shipped content")
    report.set_defaults(run=_report)
    for command in (play, check):
        command.add_argument("--encoding", default="utf-8", help="of a word list, such as cp932")
    for command in (check, report):
        command.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _play(parsed: argparse.Namespace) -> int:
    import asyncio

    from game import app

    options = {key: value for key, value in vars(parsed).items() if isinstance(value, str)}
    asyncio.run(app.main(options, parsed.screenshot, parsed.file))
    return 0


def _check(parsed: argparse.Namespace) -> int:
    from game.checks.files import check_file
    from game.checks.names import Names

    findings = check_file(parsed.file, Names(data_root()), parsed.encoding, parsed.sprite)
    for warning in findings.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    for error in findings.errors:
        print(error, file=sys.stderr)
    if not findings.errors:
        _show(f"{parsed.file}: {findings.kind}", findings.facts, parsed.json)
    return int(bool(findings.errors))


def _grade(parsed: argparse.Namespace) -> int:
    from game.content.lexicon import load_lexicon
    from game.japanese import markup
    from game.japanese.grading import grade

    verdict = grade(parsed.expected, parsed.typed, load_lexicon(data_root()))
    if not verdict.right:
        print(verdict.hint or f"The answer is {markup.reading(parsed.expected)}.", file=sys.stderr)
    return int(not verdict.right)


def _report(parsed: argparse.Namespace) -> int:
    from game.checks.report import report

    counts = report(data_root())
    if not parsed.json:
        counts["words"] = len(counts["words"])
    _show("Kotoba Keep", counts, parsed.json)
    return 0


def _show(title: str, facts: Mapping[str, object], as_json: bool) -> None:
    if as_json:
        print(json.dumps(facts))
        return
    print(title)
    for name, fact in facts.items():
        if isinstance(fact, dict):
            fact = [f"{count} {kind}" for kind, count in fact.items() if count]
        if isinstance(fact, list) and fact and isinstance(fact[0], dict):
            fact = "".join([str(len(fact)), *("\n    " + "\t".join(row.values()) for row in fact)])
        if isinstance(fact, list):
            fact = ", ".join(map(str, fact)) or "none"
        print(f"  {name.replace('_', ' ')}: {fact}")
