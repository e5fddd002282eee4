import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.ports import StoreError
from game.engine.records import Record, seal, unseal
from tests.support.desk import MemoryStore


def opened(store, version=1):
    told = []
    record = Record(store, "game", version, told.append)
    return record, asyncio.run(record.load()), told


def saved(*documents):
    store = MemoryStore()
    record, _, _ = opened(store)
    for document in documents:
        asyncio.run(record.save(document))
    return store


def test_what_was_saved_loads():
    assert opened(saved({"word": "すし"}))[1:] == ({"word": "すし"}, [])


@pytest.mark.parametrize("damage", [lambda text: text[:-3], lambda text: "", str.upper])
def test_a_damaged_save_gives_the_one_before_and_is_kept(damage):
    store = saved({"room": 1}, {"room": 2})
    store["game"] = broken = damage(store["game"])
    record, data, told = opened(store)
    assert data == {"room": 1}
    assert "damaged" in told[0]
    asyncio.run(record.save({"room": 3}))
    assert store["game.damaged"] == broken
    assert unseal(store["game.previous"]) == (1, {"room": 1})


def test_a_newer_release_s_save_is_never_written_over():
    store = MemoryStore(game=seal(2, {"room": 9}))
    record, data, told = opened(store)
    asyncio.run(record.save({"room": 1}))
    assert data == {}
    assert "newer release" in told[0]
    assert store == {"game": seal(2, {"room": 9})}


def test_a_full_store_is_reported_once_and_tried_again():
    class Full(MemoryStore):
        full = True

        async def write(self, records, expected=None):
            if self.full:
                raise StoreError("Storage is full.")
            self.update(records)

    store = Full()
    record, _, told = opened(store)
    for room in (1, 2):
        asyncio.run(record.save({"room": room}))
    store.full = False
    asyncio.run(record.save({"room": 2}))
    assert len(told) == 1
    assert "Storage is full." in told[0]
    assert opened(store)[1] == {"room": 2}


@settings(derandomize=True, max_examples=200)
@given(st.dictionaries(st.text(max_size=5), st.integers() | st.text(max_size=9)), st.data())
def test_a_cut_record_is_never_taken_for_a_whole_one(document, data):
    text = seal(1, document)
    assert unseal(text) == (1, document)
    assert unseal(text[: data.draw(st.integers(0, len(text) - 1))]) is None
