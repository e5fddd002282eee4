"""Build the site, run the benchmarks, print their table and write build/bench.json."""

import argparse
import importlib
import json
import os
import pkgutil
import platform
import sys
from pathlib import Path

from tools.bench import REPORT, Bench, Row
from tools.browser import chromium, serve
from tools.commands import ROOT, BuildError
from tools.site.build import build_site


def line(row: Row) -> str:
    limits = [("≤", row.at_most), ("≥", row.at_least)]
    target = " ".join(f"{sign} {limit:g}" for sign, limit in limits if limit is not None)
    verdict = "" if row.met else "missed"
    return f"{row.name:<64} {row.value:>9.2f} {row.unit:<4} {target:<8} {verdict}".rstrip()


def main() -> None:
    found = pkgutil.iter_modules([str(Path(__file__).parent)])
    modules = {m.name: importlib.import_module(f"tools.bench.{m.name}") for m in found}
    benchmarks = {name: module.rows for name, module in modules.items() if hasattr(module, "rows")}
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(benchmarks)}")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is built already")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(benchmarks):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")

    site = arguments.site or ROOT / "build" / "web"
    if not arguments.site:
        build_site(site)
    results = []
    with serve(site) as url, chromium() as browser:
        machine = f"{platform.platform()}, {os.cpu_count()} cores, Chromium {browser.version}"
        print(machine)
        for name in arguments.names or benchmarks:
            print(f"\n{name}")
            for row in benchmarks[name](Bench(browser, site, url)):
                print(f"  {line(row)}", flush=True)
                results.append({"benchmark": name, **row._asdict(), "met": row.met})
    earlier = json.loads(REPORT.read_bytes())["rows"] if REPORT.exists() and arguments.names else []
    kept = [row for row in earlier if row["benchmark"] not in arguments.names]
    REPORT.parent.mkdir(exist_ok=True)
    REPORT.write_text(json.dumps({"machine": machine, "rows": kept + results}, indent=2) + "\n")


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
