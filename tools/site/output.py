"""The site's folder. Every file but the page is named after its contents."""

import io
import tarfile
import zipfile
from pathlib import Path
from typing import TypedDict

import deflate

from tools.cache import digest, publish
from tools.site.project import Files


class Download(TypedDict):
    url: str
    size: int


def tar(files: Files, onto: bytes = b"") -> bytes:
    buffer = io.BytesIO(onto)
    with tarfile.open(fileobj=buffer, mode="a" if onto else "w") as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


def stored_zip(files: Files) -> bytes:
    """Not compressed: gzip around the whole is smaller, and the browser inflates it natively."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


class Output:
    def __init__(self, folder: Path, gzip_level: int) -> None:
        self.folder = folder
        self._level = gzip_level
        self.sizes: dict[str, int] = {}  # By URL.

    def add(self, name: str, data: bytes) -> Download:
        """A name that ends in .gz is compressed, because a plain server compresses nothing."""
        stem, suffixes = name.split(".", 1)
        packed = name.endswith(".gz")
        url = f"files/{stem}.{digest([data, str(self._level) if packed else ''])}.{suffixes}"
        file = self.folder / url
        if not file.exists():
            # libdeflate's best is 4% smaller than zlib's.
            publish(file, bytes(deflate.gzip_compress(data, self._level)) if packed else data)
        self.sizes[url] = file.stat().st_size
        return {"url": url, "size": self.sizes[url]}

    def remove_stale(self) -> None:
        for file in (self.folder / "files").rglob("*"):
            if file.is_file() and file.relative_to(self.folder).as_posix() not in self.sizes:
                file.unlink()
