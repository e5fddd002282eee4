"""What must change among a browser's kept files for a release to play offline."""

from collections.abc import Collection
from typing import NamedTuple

WHOLE = "whole"  # Kept beside the files once the player has asked for all of them.


class Update(NamedTuple):
    fetch: list[str]
    drop: list[str]


def plan_update(
    kept: Collection[str], release: Collection[str], essential: Collection[str]
) -> Update:
    """Whatever could be played offline before can be afterwards. Files are `NAME.HASH.KIND`."""
    stale = [url for url in kept if url.startswith("files/") and url not in release]
    changed = {url.partition(".")[0] for url in stale}
    wanted = [
        url
        for url in release
        if WHOLE in kept or url in essential or url.partition(".")[0] in changed
    ]
    return Update([url for url in wanted if url not in kept], stale)
