"""Remembering parts of a save's text never changes the text."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.json_text import JsonWriter

SCALARS = st.integers(2) | st.text(max_size=4) | st.none()
ROWS = SCALARS | st.tuples(SCALARS, SCALARS) | st.lists(SCALARS, max_size=2)
EDITS = st.tuples(st.sampled_from(["set", "drop", "append"]), st.integers(0, 320), ROWS)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(EDITS, max_size=8))
def test_every_edit_to_a_large_table_reaches_the_text(edits):
    table = {f"ことば{n}": (n, "すし") for n in range(300)}
    document = {"memory": {"met": table, "history": {}}, 'a "name"': {"room": 2}, "daily": []}
    writer = JsonWriter()
    for action, number, row in [("set", 0, 5), *edits]:
        key = f"ことば{number}"
        if action == "drop":
            table.pop(key, None)
        elif action == "set":
            table[key] = row
        else:
            for held in table.values():
                if isinstance(held, list):
                    held.append(number)
        plain = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        assert writer.text(document) == plain
