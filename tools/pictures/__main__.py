"""Film the README's animation, and plot the last benchmark: `make pictures`."""

import sys

from tools.bench import REPORT
from tools.browser import chromium, serve
from tools.commands import ROOT, BuildError
from tools.pictures.film import film
from tools.pictures.plot import plot_hordes
from tools.site.build import build_site

PICTURES = ROOT / "docs" / "pictures"


def main() -> None:
    site = ROOT / "build" / "web"
    build_site(site)
    with serve(site) as url, chromium() as browser:
        film(browser, url, PICTURES / "play.webp")
    if REPORT.exists():
        plot_hordes(REPORT, PICTURES / "hordes.png")
    else:
        print("The plot is left as it is: run `make bench` first.")


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
