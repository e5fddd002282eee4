import argparse
import sys

from tools.commands import ROOT
from tools.proofread.checks import CHECKS, proofread

parser = argparse.ArgumentParser("python -m tools.proofread", description="Proofread the content.")
parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"only these: {', '.join(CHECKS)}")
chosen = parser.parse_args().checks or list(CHECKS)
if unknown := set(chosen) - set(CHECKS):
    parser.error(f"there is no check called {unknown.pop()}")
faults = proofread(ROOT, chosen)
for fault in faults:
    print(fault.removeprefix(f"{ROOT}/"))
print(f"Faults: {len(faults)}")
sys.exit(bool(faults))
