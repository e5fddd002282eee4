"""Each line sounds as an analyser, Open JTalk, would read it."""

from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO

from game.checks.findings import Fault
from game.content.reading import read_toml
from game.japanese.kana import is_kana, to_hiragana
from game.japanese.pronunciation import pronounce
from game.japanese.sentence import Token
from game.story.dialog import GAP
from tools.proofread.content import EXCEPTIONS, Content

_SAME_SOUND = str.maketrans("ぢづを", "じずお")


def reading_faults(content: Content) -> Iterator[Fault]:
    with redirect_stdout(StringIO()):  # It advertises an optional model.
        import pyopenjtalk

    overrides = read_toml(content.root / EXCEPTIONS)["readings"]
    idle = set(overrides)
    for line in {line.text: line for line in reversed(content.written)}.values():
        sentence = content.sentence(line.text)
        if not sentence.words or GAP in line.text:
            continue
        text = "".join(map(_as_adults_write, sentence.tokens))
        for written, override in overrides.items():
            if written in text:
                text = text.replace(written, override["read"])
                idle.discard(written)
        heard = "".join(part["pron"] for part in pyopenjtalk.run_frontend(text))
        if _sounds(heard) != _sounds(sentence.spoken):
            cause = f"the analyser reads 「{text}」 as {_sounds(heard)}, not {sentence.spoken}"
            yield Fault(line.file, line.place, cause)
    for written in sorted(idle):
        yield Fault(content.root / EXCEPTIONS, "readings", f"「{written}」 is in no line")


def _as_adults_write(token: Token) -> str:
    """In kanji, so that the analyser has to choose readings, and can find where words end."""
    word = token.word
    if word and word.kanji and token.text == word.reading:
        return word.kanji
    return token.text


def _sounds(kana: str) -> str:
    return pronounce(to_hiragana("".join(filter(is_kana, kana))).translate(_SAME_SOUND))
