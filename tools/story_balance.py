"""Play Story's floors with a bot that knows the words and one that guesses, and print both."""

import argparse
from pathlib import Path
from statistics import mean

from game.content.floors import floor_ids, read_keep
from game.content.lexicon import load_lexicon
from game.dungeon.options import Member
from game.story.keep.deck import Deck
from game.story.keep.plan import Keep
from game.story.keep.player import Mind, Result, guessing, knowing, play
from game.story.keep.run import Run

ROOT = Path(__file__).resolve().parents[1]


def attempt(keep: Keep, hero: str, mind: Mind, seed: int) -> Result:
    deck = Deck([keep.lexicon[word] for word in keep.floor.words])

    def start(room: int, falls: int) -> Run:
        return Run(keep, [Member(hero)], deck, room, seed * 100 + falls, falls)

    return play(start, mind, seed)


def summary(results: list[Result]) -> str:
    seconds = round(mean(result.seconds for result in results))
    return (
        f"{sum(r.won for r in results)}/{len(results)} {seconds // 60:2}:{seconds % 60:02}"
        f" {mean(r.hurt for r in results):5.0f} {mean(r.deaths for r in results):5.1f}"
        f" {mean(r.slain for r in results):5.0f}"
        f" {sum(r.right for r in results) / max(1, sum(r.asked for r in results)):5.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("floors", nargs="*", default=floor_ids(ROOT))
    parser.add_argument("--heroes", nargs="+", default=["warrior", "valkyrie", "wizard", "elf"])
    parser.add_argument("--seeds", type=int, default=1)
    arguments = parser.parse_args()
    lexicon = load_lexicon(ROOT)
    columns = "won  time  hurt falls slain right"
    print(f"{'':11}{'knows the words':36}guesses\n{'':11}{columns}   {columns}")
    for floor in arguments.floors:
        keep = read_keep(ROOT, floor, lexicon)
        tries = [(hero, seed) for hero in arguments.heroes for seed in range(arguments.seeds)]
        rows = [
            summary([attempt(keep, hero, mind, seed) for hero, seed in tries])
            for mind in (knowing, guessing)
        ]
        print(f"{floor:11}{'   '.join(rows)}", flush=True)


if __name__ == "__main__":
    main()
