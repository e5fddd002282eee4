"""Checks a word list, as the page reads it."""

from pathlib import Path

from game.checks.findings import Fault, Findings
from game.content.uploads import read_upload
from game.content.word_lists.entries import read_word_list


def check_word_list(file: Path, encoding: str) -> Findings:
    entries, faults = read_word_list(read_upload(file), encoding)
    warnings = [Fault(file, f"line {line}", cause) for line, cause in faults]
    return Findings("word list", {"words": [e._asdict() for e in entries]}, warnings=warnings)
