"""Pinned npm packages, fetched by npm itself so that the machine's own mirror settings apply."""

import base64
import hashlib
import shutil
from pathlib import Path
from typing import NamedTuple

from tools.cache import cached
from tools.commands import BuildError, require, run

INSTALL_NODE = "Install Node.js 18 or later, with npm (Debian: apt install nodejs npm)."


class NpmPackage(NamedTuple):
    name: str
    version: str
    sha512: str  # Base64, as `npm view NAME@VERSION dist.integrity` prints it.

    def folder(self) -> Path:
        """The unpacked package, fetched on first use."""
        return cached("npm", self, self._fetch) / "package"

    def _fetch(self, into: Path) -> None:
        pinned = f"{self.name}@{self.version}"
        print(f"Fetching {pinned}", flush=True)
        tarball = into / run(require("npm", INSTALL_NODE), "pack", pinned, cwd=into).split()[-1]
        if hashlib.sha512(tarball.read_bytes()).digest() != base64.b64decode(self.sha512):
            raise BuildError(f"{pinned} does not match its pinned hash.")
        shutil.unpack_archive(tarball, into, filter="data")
        tarball.unlink()
