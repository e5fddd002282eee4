"""Sorts the game's data into what the first screen needs and what is fetched later."""

import json
from collections import defaultdict
from pathlib import Path, PurePosixPath

from tools.site.output import Output, tar
from tools.site.project import Files, read_files

FIRST_SCREEN = {"assets", "levels", "assets/font", "assets/art/ui", "assets/art/poses"}


def publish_data(root: Path, output: Output, libraries: Files) -> Files:
    """Write the packs and sounds. Returns what goes in the archive, their manifest included."""
    first: dict[str, bytes] = {}
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    sounds: dict[str, str] = {}
    for name, data in read_files(root, "assets/**/*", "levels/**/*").items():
        folder = str(PurePosixPath(name).parent)
        if name.endswith(".mp3"):
            sound = name.removeprefix("assets/")
            sounds[sound.removesuffix(".mp3")] = output.add(sound, data)["url"]
        else:
            (first if folder in FIRST_SCREEN else packs[folder])[name] = data
    for name, data in libraries.items():
        packs["/".join(name.split("/")[:2])][name] = data
    folders = {
        folder: output.add(f"{folder}.tar.gz", tar(files))["url"] for folder, files in packs.items()
    }
    return {**first, "manifest.json": json.dumps({"folders": folders, "sounds": sounds}).encode()}
