"""Which kana a player can read, given those that the story has taught."""

import unicodedata
from collections.abc import Collection


def follows_from(kana: str, taught: Collection[str]) -> bool:
    """ぞ follows from そ and any lesson on ゛; きょ from き, よ and any lesson on a small kana."""
    if kana in taught:
        return True
    if len(kana) == 2:
        full_size = chr(ord(kana[1]) + 1)
        has_pattern = any(len(other) == 2 for other in taught)
        return has_pattern and follows_from(kana[0], taught) and full_size in taught
    plain, *mark = list(unicodedata.normalize("NFD", kana))
    marks_taught = unicodedata.normalize("NFD", "".join(taught))
    return bool(mark) and plain in taught and mark[0] in marks_taught
