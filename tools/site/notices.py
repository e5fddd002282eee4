"""The licence texts that go with the site."""

import importlib.metadata
import re
import sysconfig
from pathlib import Path

from tools.font import KLEE
from tools.site.project import Project, read_files

LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|LGPL", re.IGNORECASE)


def notices(project: Project) -> dict[str, bytes]:
    texts = read_files(project.root, "LICENSE", "THIRD_PARTY.md")
    texts["licenses/Klee-One-OFL.txt"] = (KLEE.folder() / "LICENSE_FONT").read_bytes()
    # Not every distribution of Python keeps its licence beside the library.
    for data in read_files(Path(sysconfig.get_path("stdlib")), "LICENSE.txt").values():
        texts["licenses/Python.txt"] = data
    for name in project.dependencies:
        for file in importlib.metadata.files(name) or []:
            if LICENCE_NAME.match(file.name):
                texts[f"licenses/{name}-{file.stem}.txt"] = file.read_binary()
    return texts
