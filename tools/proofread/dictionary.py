"""Every word is in JMdict with its spelling, reading, kind and meaning; names, in JMnedict."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from types import MappingProxyType

from jamdict_data import JAMDICT_DB_PATH

from game.checks.findings import Fault
from game.content.reading import read_toml
from game.japanese.markup import kanji_in
from game.japanese.words import Kind, Word
from tools.proofread.content import EXCEPTIONS, Content

# The kinds that decide how a word conjugates, as JMdict names them.
_PARTS_OF_SPEECH = MappingProxyType(
    {
        Kind.U_VERB: "Godan verb",
        Kind.RU_VERB: "Ichidan verb",
        Kind.IRREGULAR_VERB: "Kuru verb|suru verb|verb suru",
        Kind.I_ADJECTIVE: r"adjective \(keiyoushi",
        Kind.NA_ADJECTIVE: "keiyodoshi",
        Kind.PARTICLE: "particle",
    }
)
_EMPTY_WORDS = frozenset({"a", "an", "the", "to", "of", "be", "in", "on", "for", "s"})


def dictionary_faults(content: Content) -> Iterator[Fault]:
    excuses = read_toml(content.root / EXCEPTIONS)["dictionary"]
    with closing(sqlite3.connect(JAMDICT_DB_PATH)) as jmdict:
        for word in content.library.lexicon.words.values():
            if (cause := _disagreement(jmdict, word)) and not excuses.pop(word.id, ""):
                yield content.at_word(word, cause)
    for word_id in excuses:
        yield Fault(content.root / EXCEPTIONS, "dictionary", f"“{word_id}” needs no exception")


def _disagreement(jmdict: sqlite3.Connection, word: Word) -> str:
    entries = _entries(jmdict, word, "")
    if word.kind is Kind.NAME and (entries or _entries(jmdict, word, "NE")):
        return ""
    if not entries:
        return f"JMdict has no 「{word.kanji or word.text}」 read 「{word.reading}」"
    kinds, glosses = (_senses(jmdict, entries, table) for table in ("pos", "SenseGloss"))
    if not re.search(_PARTS_OF_SPEECH.get(word.kind, ""), " ".join(kinds)):
        return f"JMdict does not have 「{word.text}」 as a {word.kind}"
    ours = _stems(word.meaning)  # Empty where the meaning only describes a use, in brackets.
    if ours and ours.isdisjoint(_stems("; ".join(glosses), keep_brackets=True)):
        return f"JMdict gives 「{word.text}」 as “{'; '.join(glosses[:4])}”, not “{word.meaning}”"
    return ""


def _entries(jmdict: sqlite3.Connection, word: Word, prefix: str) -> set[int]:
    def having(table: str, text: str) -> set[int]:
        rows = jmdict.execute(f"SELECT idseq FROM {prefix}{table} WHERE text = ?", [text])
        return {entry for (entry,) in rows}

    # 月よう日 is 月曜日 with an untaught kanji left in kana, which JMdict does not list.
    is_part = set(kanji_in(word.text)) < set(kanji_in(word.kanji))
    written = (word.kanji,) if is_part else (word.kanji, word.text)
    spellings = (having("Kanji", text) for text in written if kanji_in(text))
    return having("Kana", word.reading).intersection(*spellings)


def _senses(jmdict: sqlite3.Connection, entries: set[int], table: str) -> list[str]:
    query = f"SELECT text FROM Sense JOIN {table} ON sid = Sense.ID WHERE idseq = ?"
    return [text for entry in sorted(entries) for (text,) in jmdict.execute(query, [entry])]


def _stems(english: str, keep_brackets: bool = False) -> set[str]:
    text = english if keep_brackets else re.sub(r"\(.*?\)", "", english)
    words = set(re.findall("[a-z]+", text.lower())) - _EMPTY_WORDS
    return {word.removesuffix("s") for word in words}
