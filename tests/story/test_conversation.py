import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.dialogs import read_dialogs
from game.content.library import Library
from game.content.reading import ContentError
from game.story.conditions import apply, holds
from game.story.conversation import Conversation
from game.story.dialog import Ask, Say, Tell
from game.story.geography import Place, way_to
from game.story.progress import Progress
from game.story.speech import read_saved
from tests.support.desk import ROOT

SHOP = """
[start]
steps = [{ set = "yen+=300" }, { tell = "A shop." }]
branch = [{ when = "bought", next = "again" }]
next = "price"

[price]
steps = [{ who = "umi", say = "ひゃくえんです。", en = "100 yen." }]
[price.ask]
kind = "pay"
answers = [{ text = "100", right = true, next = "thanks" }]

[thanks]
steps = [{ set = "bought" }]

[again]
steps = [{ tell = "Sold out." }]
"""


def read(tmp_path, text):
    (tmp_path / "shop.toml").write_text(text, encoding="utf-8")
    return read_dialogs(tmp_path / "shop.toml")


def test_a_wrong_answer_is_asked_again_and_a_right_one_pays(tmp_path):
    progress = Progress(node="shop/start")
    talk = Conversation(read(tmp_path, SHOP).get, progress)
    assert talk.current() == Tell("A shop.")
    talk.advance()
    assert talk.current() is talk.question
    assert isinstance(talk.question, Say)
    talk.advance()
    assert talk.first_try
    talk.answer(talk.current(), None)
    ask = talk.current()
    assert isinstance(ask, Ask)
    assert not talk.first_try
    talk.answer(ask, ask.wanted)
    assert talk.current() is None
    assert progress.variables == {"yen": 200, "bought": 1}


def test_a_reload_makes_no_change_twice(tmp_path):
    nodes, progress = read(tmp_path, SHOP), Progress(node="shop/start")
    for _ in range(2):
        assert Conversation(nodes.get, progress).current() == Tell("A shop.")
    assert progress.variables == {"yen": 300}


def test_a_saved_node_that_is_gone_ends_the_dialog(tmp_path):
    progress = Progress(node="shop/removed", step=4)
    assert Conversation(read(tmp_path, SHOP).get, progress).current() is None
    assert progress.node == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[a]\nsteps = [{ shout = "x" }]', "a, step 1: a step needs one of"),
        ('[a]\nsteps = [{ who = "x", say = "y" }]', 'a, step 1: missing value for field "en"'),
        ('[a]\nbranch = [{ when = "yen>>3", next = "a" }]', "a: cannot read the term “yen>>3”"),
        ("a = 3", "a: a node is a table"),
        ("[a", "not valid TOML"),
    ],
)
def test_a_mistake_names_its_file_and_node(tmp_path, text, message):
    with pytest.raises(ContentError) as caught:
        read(tmp_path, text)
    assert f"shop.toml: {message}" in str(caught.value)


@settings(derandomize=True)
@given(st.integers(0, 999), st.integers(0, 999))
def test_a_purse_never_goes_below_nothing(income, price):
    variables = {}
    apply(f"yen+={income} lunch=rock yen-={price}", variables)
    assert holds(f"yen={max(0, income - price)} lunch lunch=rock !lunch=sushi !fed", variables)
    assert holds("yen>=1", variables) != holds("yen<1", variables)


def test_the_way_to_another_town_goes_by_the_road():
    places = {"a": Place(), "a-shop": Place("a"), "b": Place(), "c": Place(), "c-inn": Place("c")}
    here, way = "a-shop", []
    while here != "c-inn":
        way.append(here := way_to(places, here, "c-inn"))
    assert way == ["a", "b", "c", "c-inn"]


def test_a_saved_line_still_shows_when_its_words_have_changed():
    lexicon = Library(ROOT).lexicon
    line = read_saved(lexicon, "あの、これは 幻[まぼろし]{gone}ですか。 ねこです。")
    assert line.text == "あの、これは 幻ですか。 ねこです。"
    assert line.reading == "あの、これは まぼろしですか。 ねこです。"
    assert [word.id for word in line.words] == ["neko", "desu"]
