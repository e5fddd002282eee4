"""Sorts the game's data into what the first screen needs and what is fetched later."""

import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from game.content import tables
from tools.site.output import Output, tar
from tools.site.project import Files, read_files
from tools.site.sounds import publish_sounds

FIRST_SCREEN = {
    "assets",
    "levels",
    tables.FOLDER,
    "assets/font",
    "assets/art/ui",
    "assets/art/poses",
}


def publish_data(
    root: Path, output: Output, libraries: Files, chapters: Mapping[str, str]
) -> tuple[Files, bytes]:
    """Write the packs and sounds. Returns the first screen's files, and the others' manifest."""
    first: dict[str, bytes] = {}
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    sounds: dict[str, bytes] = {}
    voices: dict[str, bytes] = {}
    for name, data in read_files(root, "assets/**/*", "levels/**/*").items():
        folder = name.rpartition("/")[0]
        if name.endswith(".mp3"):
            sound = name.removeprefix("assets/").removesuffix(".mp3")
            (voices if sound.startswith("voice/") else sounds)[sound] = data
        else:
            (first if folder in FIRST_SCREEN else packs[folder])[name] = data
    for name, data in libraries.items():
        packs["/".join(name.split("/")[:2])][name] = data
    folders = {
        folder: output.add(f"{folder}.tar.gz", tar(files))["url"] for folder, files in packs.items()
    }
    manifest: dict[str, object] = {"folders": folders, "sounds": publish_sounds(sounds, {}, output)}
    # The sizes are of all that has been written so far.
    catalog = {"voices": publish_sounds(voices, chapters, output), "sizes": output.sizes}
    packed = tar({"catalog.json": _compact(catalog)})
    manifest["catalog"] = output.add("catalog.tar.gz", packed)["url"]
    return first, _compact(manifest)


def _compact(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()
