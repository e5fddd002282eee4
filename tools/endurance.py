"""Run the tests of `tests/endurance/` at full size. `make test` runs short versions of them."""

import argparse
import os
import subprocess
import sys

from tools.commands import ROOT

SWITCH = "KOTOBA_KEEP_ENDURANCE"
PICTURES = ROOT / "build" / "endurance"


def main() -> int:
    files = sorted((ROOT / "tests" / "endurance").glob("test_*.py"))
    runs = {file.stem.removeprefix("test_"): file for file in files}
    parser = argparse.ArgumentParser(prog="python -m tools.endurance", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(runs)}")
    names = parser.parse_args().names or list(runs)
    if unknown := set(names) - set(runs):
        parser.error(f"no such run: {', '.join(sorted(unknown))}")
    command = [sys.executable, "-m", "pytest", "--capture=no", "-v", *(str(runs[n]) for n in names)]
    return subprocess.call(command, cwd=ROOT, env=os.environ | {SWITCH: "full"})


if __name__ == "__main__":
    sys.exit(main())
