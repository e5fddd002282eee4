"""A player's own file, and how it travels in a link: `#name=…&seed=…&data=…`."""

import base64
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from game.content.reading import ContentError

_MOST_UNPACKED = 6_000_000
_DAMAGED = "it is cut short or damaged; ask for it again"


class Upload(NamedTuple):
    name: str
    data: bytes
    seed: int | None = None  # Only a link has one.

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @property
    def title(self) -> str:
        return PurePosixPath(self.name).stem[:40]

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """For readers that need a path. Their errors name the upload instead."""
        with TemporaryDirectory() as folder:
            safe = "".join(c if c.isalnum() or c in " ._-" else "_" for c in self.name[-60:])
            file = Path(folder, safe.lstrip(".") or "file")
            file.write_bytes(self.data)
            try:
                yield file
            except ContentError as error:
                message = str(error).replace(f"{file}: ", "").replace(folder, "")
                raise ContentError(self.name, message) from error


def read_upload(file: Path) -> Upload:
    try:
        with file.open("rb") as stream:
            return Upload(file.name, stream.read(_MOST_UNPACKED))  # Past any reader's limit.
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error


def pack(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def unpack(text: str, name: str) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), _MOST_UNPACKED)
    except (ValueError, zlib.error) as error:
        raise ContentError(name, _DAMAGED) from error
    if not inflater.eof:
        raise ContentError(name, "too large" if len(data) == _MOST_UNPACKED else _DAMAGED)
    return data


def link_to(address: str, upload: Upload) -> str:
    parts = {"name": upload.name, "seed": upload.seed or 0, "data": pack(upload.data)}
    return f"{address}#{urlencode(parts)}"


def read_link(fragment: str) -> Upload:
    parts = dict(parse_qsl(fragment))
    seed = parts.get("seed", "")
    if not ({"name", "data"} <= parts.keys() and seed.isdecimal() and len(seed) < 20):
        raise ContentError("This link", _DAMAGED)
    return Upload(parts["name"][-80:], unpack(parts["data"], "This link"), int(seed))
