"""Names what is wrong with an answer that is nearly right."""

import re

from game.japanese.kana import syllables, unvoiced
from game.japanese.pronunciation import lengthens

_PARTICLES = "はがをにでへともの"
_SOUNDS_ALIKE = str.maketrans("はをへ", "わおえ")
_FULL_SIZE = str.maketrans("ゃゅょ", "やゆよ")


def name_the_slip(wanted: str, given: str) -> str:
    """Both are hiragana. Empty if the answer is not near."""
    if wanted == given:
        return ""
    if _short(wanted) == _short(given):
        return "Nearly: mind the long vowel. A vowel held for two beats makes another word."
    if re.sub("[っつ]", "", wanted) == re.sub("[っつ]", "", given) and "っ" in wanted + given:
        return "Nearly: mind the small っ, a silent beat that doubles the next consonant."
    if unvoiced(wanted) == unvoiced(given):
        return "Nearly: mind the voicing mark. ゛ and ゜ change the sound."
    if wanted.translate(_FULL_SIZE) == given.translate(_FULL_SIZE):
        return "Nearly: a small ゃ, ゅ or ょ joins the kana before it in one beat."
    if wanted.translate(_SOUNDS_ALIKE) == given.translate(_SOUNDS_ALIKE):
        return "Nearly: as particles, wa, o and e are written は, を and へ."
    return ""


def name_the_particle(phrases: list[str], given: str) -> str:
    """For an answer that differs only in what ends one of the phrases before the last."""
    stems = [re.sub(f"[{_PARTICLES}]$", "", phrase) for phrase in phrases[:-1]]
    loose = "".join(f"{re.escape(stem)}[{_PARTICLES}]?" for stem in stems) + re.escape(phrases[-1])
    return "Nearly: mind the particle." if stems and re.fullmatch(loose, given) else ""


def _short(kana: str) -> str:
    kept: list[str] = []
    for beat in syllables(kana):
        if not (kept and (beat == "ー" or lengthens(kept[-1], beat))):
            kept.append(beat)
    return "".join(kept)
