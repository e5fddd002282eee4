"""What is tested is set somewhere, and what is listed is used somewhere."""

from collections.abc import Iterator

from game.checks.findings import Fault
from game.story import dialog
from game.story.conditions import CHANGES, TESTS, terms
from game.story.roles import taken_flag
from tools.proofread.content import Content


def variable_faults(content: Content) -> Iterator[Fault]:
    library = content.library
    steps = (step for node in content.nodes.values() for step in node.steps)
    changes = [step.set for step in steps if isinstance(step, dialog.Set)]
    for file, thing, role in content.roles:
        if role.pickup:
            changes += [role.pickup, taken_flag(file.parent.name, thing)]
    raised = [t for t in terms(" ".join(changes), CHANGES) if not t.negated and t.sign != "-="]
    names, values = {t.name for t in raised}, {(t.name, t.value) for t in raised}
    for where in _conditions(content):
        try:
            tested = list(terms(where.cause, TESTS))
        except ValueError as error:
            yield where._replace(cause=str(error))
            continue
        for _, name, sign, value in tested:
            if name not in names:
                yield where._replace(cause=f"“{name}” is tested, but nothing sets it")
            elif sign == "=" and isinstance(value, str) and (name, value) not in values:
                yield where._replace(cause=f"“{name}={value}” is tested, but nothing sets it")
    for item in sorted(library.items.keys() - names):
        yield Fault(content.table_file("items", item), item, "nothing puts it in the bag")


def unused_faults(content: Content) -> Iterator[Fault]:
    used = {word for line in content.written for word in content.words_in(line.text)}
    beats = (beat for floor in content.floors.values() for beat in floor.beats())
    used.update(word for beat in beats for word in beat.word_ids())
    for word in content.library.lexicon.words.values():
        if word.id not in used:
            yield content.at_word(word, f"「{word.text}」 is in no line, sign or floor")
    steps = [step for node in content.nodes.values() for step in node.steps]
    for point in content.library.grammar:
        if dialog.Note(point) not in steps:
            yield Fault(content.table_file("grammar", point), point, "no dialog shows this note")
    for floor in content.floors:
        if dialog.Floor(floor) not in steps:
            yield Fault(content.floor_file(floor), "", "no dialog leads to this floor")


def _conditions(content: Content) -> Iterator[Fault]:
    """Every condition as a `cause`, with where it is written."""
    library = content.library
    for name, node in content.nodes.items():
        yield from (content.at_node(name, way.when) for way in node.branch)
        yield from (content.at_node(name, a.when) for a in (node.ask.answers if node.ask else ()))
    for town in library.places:
        file, script = library.town_file(town, "toml"), library.script(town)
        yield Fault(file, "dull", script.dull)
        for thing, role in script.things.items():
            yield from (Fault(file, thing, state.get("when", "")) for state in role.states)
    for name, quest in library.quests.items():
        for condition in (quest.when, quest.done, *(step.when for step in quest.steps)):
            yield Fault(content.table_file("quests", name), name, condition)
