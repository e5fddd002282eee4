"""Build the game as a static site, and serve it if asked."""

import argparse
import contextlib
import sys
from functools import partial
from pathlib import Path

from tools.commands import ROOT, BuildError
from tools.site.build import build_site
from tools.site.itch import write_zip
from tools.site.serve import site_server


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "web", metavar="DIR")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="leave the rules interpreted; with --serve, rebuild on each refresh",
    )
    parser.add_argument("--serve", type=int, metavar="PORT", help="0 picks a free port")
    parser.add_argument("--zip", type=Path, metavar="FILE", help="also pack the site for itch.io")
    arguments = parser.parse_args()

    build = partial(build_site, arguments.out, quick=arguments.quick)
    rules = "compiled" if "compiled" in build() else "interpreted"
    print(f"The site is in {arguments.out}, with {rules} rules.", flush=True)
    if arguments.zip:
        write_zip(arguments.out, arguments.zip)
        print(f"The zip for itch.io is {arguments.zip}.", flush=True)
    if arguments.serve is not None:
        refresh = build if arguments.quick else lambda: None
        with site_server(arguments.out, arguments.serve, refresh) as server:
            print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
            with contextlib.suppress(KeyboardInterrupt):
                server.serve_forever()


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
