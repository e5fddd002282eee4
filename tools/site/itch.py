"""The site as a zip for itch.io."""

from pathlib import Path

from tools.cache import publish
from tools.commands import BuildError
from tools.site.output import stored_zip
from tools.site.project import read_files

MOST_FILES = 1000


def write_zip(site: Path, target: Path) -> None:
    files = read_files(site, "**/*")
    if len(files) > MOST_FILES:
        raise BuildError(f"{site} has {len(files)} files, and itch.io takes {MOST_FILES}.")
    publish(target, stored_zip(files))
