"""What every file reader shares: one error type, and TOML into dataclasses."""

import os
import re
import tomllib
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import dacite

T = TypeVar("T")

_STRICT = dacite.Config(strict=True, cast=[tuple, set, frozenset, Enum])


class ContentError(Exception):
    """A file cannot be used. The message names the file, the place and the cause."""

    def __init__(self, file: Path | str, cause: str, place: str = "") -> None:
        # Both may quote the file, in which a word can be of any length.
        cause, place = (re.sub(r"([^\s/]{80})[^\s/]+", r"\1…", part) for part in (cause, place))
        super().__init__(": ".join(part for part in (str(file), place, cause) if part))
        self.cause = cause


def is_file(path: Path) -> bool:
    """For a name that a file gave: `Path.is_file` raises if that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def read_toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error
    except (ValueError, RecursionError) as error:
        raise ContentError(file, f"not valid TOML in UTF-8 ({error})") from error


def structure(kind: type[T], table: Mapping[str, Any], file: Path | str, place: str = "") -> T:
    """Build a dataclass from a table, refusing unknown keys and wrong types."""
    try:
        return dacite.from_dict(kind, table, _STRICT)
    except (dacite.DaciteError, TypeError, ValueError, AttributeError) as error:
        cause = str(error)
        if isinstance(error, dacite.WrongTypeError) and get_origin(error.field_type) is Literal:
            choices = ", ".join(map(str, get_args(error.field_type)))
            cause = f"{error.field_path} is “{error.value}”, but must be one of {choices}"
        raise ContentError(file, cause, place) from error
