"""The source code of pygame-ce, SDL and FreeType, each fetched by its ordinary client."""

import platform
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.cache import cached, check_sha256
from tools.commands import BuildError, require, run

PYGAME_VERSION = "2.5.6.dev2"  # The same as Pyodide's own wheel.
PYGAME_SHA256 = "a1303cd212a3e92253712293480f2b7741fd7ac6e29981c5ff1ded1d554d030c"
DEBIAN_SUITE = "trixie"
# Debian's source packages, and the hash of each one's upstream archive.
DEBIAN_SOURCES = {
    "libsdl2": "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    "libsdl2-ttf": "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    "libsdl2-image": "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    "libsdl2-mixer": "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    "freetype": "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
}
PINS = (PYGAME_SHA256, *DEBIAN_SOURCES.values())
OTHER_WAY = "Build on Debian, or set KOTOBA_KEEP_PYGAME=wheel."


def fetch_sources() -> Path:
    """A folder with one unpacked project in each subfolder."""

    def fetch(into: Path) -> None:
        print("Fetching the sources of pygame-ce, SDL and FreeType", flush=True)
        with TemporaryDirectory() as scratch:
            for archive in [*_debian_archives(Path(scratch)), _pygame_archive(Path(scratch))]:
                shutil.unpack_archive(archive, into, filter="data")

    return cached("sources", PINS, fetch)


def debian_mirror() -> str:
    """Where this machine gets Debian from. It is read from apt's settings, not from its lists."""
    apt = require("apt-get", OTHER_WAY)
    codename = platform.freedesktop_os_release().get("VERSION_CODENAME")
    targets = run(apt, "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)")
    mirrors = [
        address
        for release, address in (line.split(maxsplit=1) for line in targets.splitlines())
        if release in {codename, "stable", "testing", "unstable", "sid"}
    ]
    if not mirrors:
        raise BuildError(f"apt's sources name no Debian mirror. {OTHER_WAY}")
    # Other vendors name their suites after Debian's too.
    return max(mirrors, key=lambda address: "debian" in address.rstrip("/").rsplit("/", 1)[-1])


def _debian_archives(scratch: Path) -> list[Path]:
    """Download with a private apt state: it needs no root and leaves the system's alone."""
    for folder in ("lists/partial", "cache/archives/partial", "none"):
        (scratch / folder).mkdir(parents=True)
    (scratch / "sources.list").write_text(f"deb-src {debian_mirror()} {DEBIAN_SUITE} main\n")
    (scratch / "apt.conf").write_text(
        f'Dir::Etc::SourceList "{scratch}/sources.list";\n'
        f'Dir::Etc::SourceParts "{scratch}/none";\n'
        f'Dir::State::Lists "{scratch}/lists";\n'
        f'Dir::Cache "{scratch}/cache";\n'
        "#clear APT::Update;\n"  # The system's hooks tend the system's cache.
    )
    apt = ("apt-get", "-c", scratch / "apt.conf")
    run(*apt, "update", "--error-on=any")
    run(*apt, "source", "--download-only", *DEBIAN_SOURCES, cwd=scratch)
    return [
        check_sha256(next(scratch.glob(f"{package}_*.orig.tar.?z")), sha256)
        for package, sha256 in DEBIAN_SOURCES.items()
    ]


def _pygame_archive(scratch: Path) -> Path:
    # `pip download` would try to build the package just to read its metadata.
    pinned = f"pygame-ce=={PYGAME_VERSION}"
    run(sys.executable, "-m", "unearth", "--no-binary", "--download", scratch, pinned)
    return check_sha256(scratch / f"pygame_ce-{PYGAME_VERSION}.tar.gz", PYGAME_SHA256)
