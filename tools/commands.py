"""Running other programs, and stopping with a message that says what to do."""

import platform
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class BuildError(Exception):
    """The build cannot go on. The message says why, or what to install."""


def is_debian() -> bool:
    return bool(shutil.which("apt-get")) and platform.freedesktop_os_release()["ID"] == "debian"


def require(program: str, remedy: str) -> str:
    """The full path of a program on PATH."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"{program} is not on PATH. {remedy}")
    return path


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Run a command and return its output; if it fails, raise with all that it printed."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"This failed: {' '.join(words)[:300]}\n{done.stdout}{done.stderr}")
    return done.stdout
