"""Checks a dialog file: whatever can be told without following the story."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.checks.findings import Fault, Findings
from game.checks.names import Names
from game.checks.questions import question_faults
from game.content.dialogs import read_dialogs
from game.content.reading import ContentError
from game.content.speech import lines_of
from game.japanese.kana import is_kana, syllables
from game.japanese.lexicon import Lexicon, ParseError
from game.story import dialog
from game.story.dialog import Node, Step
from game.story.speech import read_label


def check_dialog(file: Path, names: Names) -> Findings:
    nodes = read_dialogs(file)
    if not nodes:
        raise ContentError(file, "there is no dialog node in it")
    errors = [
        Fault(file, name.partition("/")[2], cause)
        for name in nodes
        for cause in dict.fromkeys(_node_faults(name, nodes, names))
    ]
    lines = [line for node in nodes.values() for line in lines_of(node)]
    facts = {
        "nodes": [name.partition("/")[2] for name in nodes],
        "speakers": sorted({speaker for speaker, _, _ in lines}),
        "lines": len(lines),
        "questions": sum(node.ask is not None for node in nodes.values()),
    }
    return Findings("dialog", facts, errors)


def line_faults(lexicon: Lexicon, text: str, english: str) -> Iterator[str]:
    try:
        read_label(lexicon, text)
    except ParseError as error:
        yield str(error)
    if not english.strip():
        yield f"「{text}」 has no English"


def _node_faults(name: str, nodes: Mapping[str, Node], names: Names) -> Iterator[str]:
    node, folder = nodes[name], name.partition("/")[0]
    for link in node.links():
        if link not in nodes and (link.startswith(f"{folder}/") or not names.exists("node", link)):
            yield f"there is no node “{link}”"
    if not (node.steps or node.ask or node.links()):
        yield "a dead end: it does nothing and leads nowhere"
    elif not _can_end(name, nodes):
        yield "a dead end: the dialog can never finish from here"
    if node.ask and (node.next or node.branch):
        yield "`next` and `branch` are never taken after an ask"
    for speaker, text, english in lines_of(node):
        yield from names.missing("speaker", speaker)
        yield from line_faults(names.library.lexicon, text, english)
    for step in node.steps:
        yield from _step_faults(step, names)
    if node.ask:
        yield from question_faults(node.ask, names)


def _can_end(start: str, nodes: Mapping[str, Node]) -> bool:
    reached = [start]
    for name in reached:
        if (node := nodes.get(name)) is None or _may_stop_at(node):
            return True
        reached += [link for link in dict.fromkeys(node.links()) if link not in reached]
    return False


def _may_stop_at(node: Node) -> bool:
    if (ask := node.ask) is None:
        return not node.next
    final = (not answer.next and (answer.right or not ask.wanted) for answer in ask.answers)
    return ask.kind in ("give", "pay") or any(final)


def _step_faults(step: Step, names: Names) -> Iterator[str]:
    match step:
        case dialog.Say(picture=picture) | dialog.Act(think=picture):
            yield from names.missing("picture", picture)
        case dialog.TeachKana(characters, word_id):
            yield from names.missing("word", word_id)
            word = names.word(word_id)
            for kana in characters.split():
                if kana in names.library.lexicon.kanji:
                    if word and kana not in word.text:
                        yield f"「{kana}」 is not in 「{word.text}」"
                elif not is_kana(kana) or len(syllables(kana)) > 1:
                    yield f"「{kana}」 is not one kana, nor a kanji of kanji.csv"
                elif word and kana not in word.reading:
                    yield f"「{kana}」 is not in 「{word.reading}」"
        case dialog.Learned(ids) | dialog.Recall(ids):
            yield from names.missing("word", ids)
        case dialog.Note(point):
            yield from names.missing("grammar note", point)
        case dialog.Sound(sound):
            yield from names.missing("sound", sound)
        case dialog.Travel(town):
            yield from names.missing("town", town)
        case dialog.Floor(floor):
            yield from names.missing("floor", floor)
