"""`python -m tools.voices`: make the missing clips, drop the stale ones, list the doubtful."""

import argparse
import os
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from filelock import FileLock, Timeout

from game.content.library import Library
from game.content.reading import ContentError
from tools.commands import ROOT, BuildError
from tools.voices.cast import read_voices
from tools.voices.ledger import DOUBTFUL
from tools.voices.shelf import Shelf
from tools.voices.studio import Studio
from tools.voices.wanted import Clip, wanted_clips


def make_voices(workers: int, retry: bool) -> None:
    clips = wanted_clips(ROOT)
    speakers = {*Library(ROOT).cast, *(clip.speaker for clip in clips)}
    voices = read_voices(ROOT / "assets" / "voices.toml", speakers)
    shelf = Shelf(ROOT, voices)
    shelf.keep_only(clips)
    if missing := [clip for clip in clips if not shelf.is_settled(clip, retry)]:
        studio = Studio(workers)
        pool = ThreadPoolExecutor(workers)

        def record(clip: Clip) -> str:
            take = studio.record(clip.sentence, voices[clip.speaker], shelf.vouched_take(clip))
            entry = shelf.put(clip, take.name, take.mp3, take.transcript, take.is_heard)
            return f"{entry.verdict} {clip.speaker} {entry.spoken} {take.name} {take.transcript}"

        for done, outcome in enumerate(pool.map(record, missing), 1):
            print(f"{done}/{len(missing)} {outcome}", flush=True)
        print(f"{time.process_time() / len(missing):.1f} s of processor time a clip")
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
    options = parser.parse_args()
    try:
        with FileLock(ROOT / "build" / "voices.lock", timeout=0):
            make_voices(options.workers, options.retry)
    except Timeout:
        sys.exit("Voices are already being made in this checkout. Wait for that run to end.")
    except (BuildError, ContentError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
