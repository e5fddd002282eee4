"""`python -m tools.voices`: make the missing clips, drop the stale ones, list the doubtful."""

import argparse
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from filelock import FileLock, Timeout

from game.content.library import Library
from game.content.reading import ContentError
from tools.commands import ROOT, BuildError
from tools.voices.cast import read_voices
from tools.voices.ledger import DOUBTFUL, DRAFT
from tools.voices.remedies import Remedies
from tools.voices.shelf import Shelf
from tools.voices.studio import NATURAL_WAYS, QUICK_WAYS, ROW, Studio
from tools.voices.wanted import Clip, Take, wanted_clips

SESSION = 96
"""Misheard clips are remedied after this many, so that they too make up rows."""
Recorder = Callable[[Sequence[Clip]], Iterable[Take]]


def make_voices(workers: int, retry: bool, quick: bool, unheard: bool) -> None:
    clips = wanted_clips(ROOT)
    speakers = {*Library(ROOT).cast, *(clip.speaker for clip in clips)}
    voices = read_voices(ROOT, speakers)
    shelf, studio = Shelf(ROOT, voices), Studio(voices, workers)
    shelf.keep_only(clips)

    remedies = Remedies(studio)

    def by(*ways: str) -> Recorder:
        return lambda row: studio.record(row, ways)

    def record(todo: list[Clip], recorder: Recorder, keep: Callable[[Take], object]) -> None:
        def record_row(at: int) -> None:
            for take in recorder(todo[at : at + ROW]):
                keep(take)
                verdict = "heard" if take.is_heard else "misheard"
                print(verdict, take.way, take.clip.sentence.spoken, take.transcript)

        started, pool = time.process_time(), ThreadPoolExecutor(workers)
        try:
            list(pool.map(record_row, range(0, len(todo), ROW)))
            print(f"{len(todo)} clips took {time.process_time() - started:.0f} processor seconds")
        finally:
            pool.shutdown(cancel_futures=True)

    missing = [clip for clip in clips if not shelf.is_settled(clip, retry)]
    if unheard:
        for clip in filter(shelf.is_new, missing):
            shelf.put_unheard(studio.take(clip, QUICK_WAYS[0]))
        report(shelf)
        return
    for clip in filter(shelf.vouched_take, missing):
        record([clip], by(shelf.vouched_take(clip)), shelf.put)
    missing = [clip for clip in missing if not shelf.vouched_take(clip)]
    withheld = [clip for clip in missing if shelf.is_settled(clip)]
    record(withheld, remedies.record, shelf.put)
    missing = [clip for clip in missing if clip not in withheld]
    for at in range(0, len(missing), SESSION):
        print(f"{len(missing) - at} clips to go")
        session = missing[at : at + SESSION]
        record(session, by(*QUICK_WAYS), lambda take: shelf.put(take) if take.is_heard else None)
        misheard = [clip for clip in session if not shelf.is_settled(clip, True)]
        record(misheard, remedies.record, shelf.put)
    if not quick:
        drafts = [clip for clip in clips if shelf.entries[clip.name].verdict == DRAFT]
        record(drafts, by(*NATURAL_WAYS), shelf.improve)
    report(shelf)


def report(shelf: Shelf) -> None:
    entries = shelf.entries.values()
    for (verdict, take), count in Counter((e.verdict, e.take) for e in entries).most_common():
        print(f"{count:5} {verdict} ({take})")
    for entry in entries:
        if entry.verdict == DOUBTFUL:
            print(f"Withheld: {entry.clip} 「{entry.spoken}」 was heard as {entry.transcript}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voices", description=__doc__)
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="clips made at once")
    parser.add_argument("--retry", action="store_true", help="try the doubtful clips again")
    parser.add_argument("--quick", action="store_true", help="leave new lines in the plain voice")
    parser.add_argument("--unheard", action="store_true", help="draft new clips, check them later")
    options = parser.parse_args()
    try:
        with FileLock(ROOT / "build" / "voices.lock", timeout=0):
            make_voices(options.workers, options.retry, options.quick, options.unheard)
    except Timeout:
        sys.exit("Voices are already being made in this checkout. Wait for that run to end.")
    except (BuildError, ContentError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
