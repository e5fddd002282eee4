"""Word lists as people really save them."""

import csv
import io
import json
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.content.font_parts import FILE, part_of
from game.content.lexicon import load_lexicon
from game.content.reading import ContentError
from game.content.uploads import Upload, link_to, pack, read_link
from game.content.word_lists.anki import anki_text
from game.content.word_lists.entries import as_upload, read_word_list
from game.japanese.listed import Entry, Matcher, own_word
from tests.support.desk import ROOT

LEXICON = load_lexicon(ROOT)
THREE = [("学校", "がっこう", "school"), ("パン", "パン", "bread"), ("食べる", "たべる", "to eat")]
FORMS = {
    "header": "Word,Reading,Meaning\n学校,がっこう,school\nパン,,bread\n食べる,たべる,to eat",
    "excel": "\ufeffsep=;\r\nWeek 3;;\r\n;;\r\nEnglish;Kana;Kanji\r\nschool;がっこう;学校\r\n"
    "bread;パン;\r\nto eat;たべる;食べる\r\n;;\r\n",
    "mixed header": "単語,読み,English\n学校,がっこう,school\nﾊﾟﾝ,,bread\n食べる,たべる,to eat",
    "title, backwards": "Week 3\nschool,がっこう,学校\nbread,パン,\nto eat,たべる,食べる",
    "extra columns": "1\t学校\tがっこう\tgakkou\tnoun\tschool\n2\tパン\tパン\tpan\tnoun\tbread\n"
    "3\t食べる\tたべる\ttaberu\tverb\tto eat",
    "quizlet": "学校 (がっこう)\tschool\nパン\tbread\n食べる（たべる）\tto eat",
    "quizlet in a line": "学校【がっこう】,school;パン,bread;食[た]べる,to eat;",
    "typed": "学校 - がっこう - school\nパン - パン - bread\n食べる - たべる - to eat",
    "anki": "#separator:Pipe\n#html:true\n#guid column:1\n#deck column:2\n"
    "a1|日本語|<ruby>学校<rp>(</rp><rt>がっこう</rt></ruby>[sound:a.mp3]|<b>school</b>\n"
    'b2|日本語|パン|"<img src=""b.png"">bread&nbsp;"\nc3|日本語| 食[た]べる|<div>to eat</div>',
    "anki, columns moved": "#guid column:1\n#deck column:2\n"
    "学校[がっこう]\tn5\tschool\t学校\nパン\tn5\tbread\tパン\n食[た]べる\tn5\tto eat\t食べる",
    "reading on the back": "学校\tがっこう<br>school\nパン\tbread\n食べる\tたべる - to eat",
    "anki cards": "学校\t<ruby><rb>学校</rb><rt>がっこう</rt></ruby><br>school\n"
    "パン\tパン<br>bread\n食べる\t食たべる to eat",
    "chat": "```\n| Word | Kana | Meaning |\n|--|--|--|\n| **学校** | がっこう | school |\n"
    "| パン | - | bread |\n| 食べる | たべる | to eat |\n```",
}


def read(text, name="list.csv"):
    return read_word_list(Upload(name, text.encode()))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_words(form):
    entries, faults = read(FORMS[form])
    assert entries == THREE
    assert len(faults) == (form == "chat")  # The rule under its header.


@pytest.mark.parametrize(
    ("row", "entry"),
    [
        ('見る,みる,"to see, to watch"', ("見る", "みる", "to see, to watch")),
        ("りんご,apple, red\nねこ,cat", ("りんご", "りんご", "apple, red")),
        ("猫;cat, kitten\n犬;dog, puppy", ("猫", "", "cat, kitten")),
        ('はい\t"yes\nいいえ\tno', ("はい", "はい", '"yes')),
        ("今日、暗記[あんき]\tx", ("今日、暗記", "今日、あんき", "x")),
        ("日本 語[ご]\tx", ("日本語", "日本ご", "x")),
        ("お金[かね]\tmoney", ("お金", "おかね", "money")),
        ("勉強(する)\tべんきょう\tstudy", ("勉強(する)", "べんきょう", "study")),
        ("Tシャツ,ティーシャツ,T-shirt", ("Tシャツ", "ティーシャツ", "T-shirt")),
        ("言葉,ことば,word\n猫,ねこ,cat", ("言葉", "ことば", "word")),
        ("百,ひゃく,100\n千,せん,1000", ("百", "ひゃく", "100")),
        ('借りる,かりる,"to borrow,\nto rent"', ("借りる", "かりる", "to borrow; to rent")),
        ("猫,猫舌 is cat tongue", ("猫", "", "猫舌 is cat tongue")),
        ("より\ta < b > c", ("より", "より", "a < b > c")),
    ],
)
def test_awkward_rows(row, entry):
    assert read(row).entries[0] == entry


def test_the_example_in_the_manual_is_the_start_of_the_shipped_list():
    shown = (ROOT / "docs/teachers.md").read_text(encoding="utf-8").split("```")[1][4:]
    shipped = (ROOT / "levels/examples/At the table.csv").read_text(encoding="utf-8")
    assert read(shown).entries == read(shipped).entries[:2]


def test_bad_rows_are_named_and_the_rest_load():
    entries, faults = read("猫,ねこ,cat\n\n犬,いぬ,\nhello,,hi\n鳥,とり,bird")
    assert [entry.word for entry in entries] == ["猫", "鳥"]
    assert faults == [(3, "犬 has no meaning"), (4, "“hello” is not Japanese")]


def test_a_kanji_that_would_be_blank_is_named():
    assert "U+4E02" in read("人々,people\n\u4e02,breath").faults[0][1]


def test_a_workbook_is_read_from_the_sheet_with_the_words():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    sheet = book.create_sheet()
    for row in [[], [None, "Kanji", "Kana", "English"], *([None, *entry] for entry in THREE)]:
        sheet.append(row)
    book.save(data)
    assert read_word_list(Upload("a.xlsx", data.getvalue())).entries == THREE
    with pytest.raises(ContentError, match="damaged"):
        read_word_list(Upload("a.xlsx", data.getvalue()[:900]))


def workbook(rows, *edits):
    """Each edit is some of the sheet's XML, and what another program writes in its place."""
    book, data, edited = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    with zipfile.ZipFile(data) as source, zipfile.ZipFile(edited, "w") as archive:
        for name in source.namelist():
            text = source.read(name).decode()
            for old, new in edits * name.endswith("sheet1.xml"):
                assert old in text
                text = text.replace(old, new)
            archive.writestr(name, text)
    return Upload("a.xlsx", edited.getvalue())


@pytest.mark.parametrize(
    "edit",
    [
        ("<t>学校</t>", '<t>学校</t><rPh sb="0" eb="2"><t>ガッコウ</t></rPh>'),
        ("<t>to eat</t>", '<r><t xml:space="preserve">to </t></r><r><t>eat</t></r>'),
        ('ref="A1:C3"', 'ref="A1:A1"'),
        ('ref="A1:C3"', 'ref="A1:XFD1048576"'),
        ('<row r="2"', '<row hidden="1" r="2"'),
        ("</sheetData>", '<row r="1048576"><c r="A1048576" s="0"/></row></sheetData>'),
    ],
)
def test_what_spreadsheets_add_to_a_workbook_changes_nothing(edit):
    assert read_word_list(workbook(THREE, edit)).entries == THREE


def test_a_workbook_names_its_rows_as_the_spreadsheet_does():
    rows = [["猫", "cat,\nkitten"], [], ["犬", None], ["百", 100]]
    entries, faults = read_word_list(workbook(rows))
    assert [entry.meaning for entry in entries] == ["cat; kitten", "100"]
    assert faults == [(3, "犬 has no meaning")]


def test_limits():
    rows = [f"ねこ,cat {number}" for number in range(20_001)]
    assert len(read("\n".join(rows[1:])).entries) == 20_000
    with pytest.raises(ContentError, match="20,000"):
        read("\n".join(rows))
    more = '<row><c t="inlineStr"><is><t>猫</t></is></c></row>' * 20_100
    with pytest.raises(ContentError, match="20,000"):
        read_word_list(workbook(THREE, ("</sheetData>", f"{more}</sheetData>")))
    with pytest.raises(ContentError, match="5 MB"):
        read("x" * 5_000_001)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(41_000_000))
    with pytest.raises(ContentError, match="once unpacked"):
        read_word_list(Upload("a.xlsx", data.getvalue()))
    with pytest.raises(ContentError, match="too large"):
        read_link(f"name=a.tsv&seed=1&data={pack(bytes(7_000_000))}")


def test_check_takes_an_encoding_and_never_guesses_one(tmp_path, capsys):
    file = tmp_path / "sjis.csv"
    file.write_bytes(FORMS["header"].encode("cp932"))
    assert main(["check", str(file)]) == 1
    assert "--encoding" in capsys.readouterr().err
    assert main(["check", str(file), "--json", "--encoding", "cp932"]) == 0
    assert json.loads(capsys.readouterr().out) == {"words": [Entry(*e)._asdict() for e in THREE]}


def test_a_link_carries_the_list_and_a_cut_one_is_refused():
    upload = as_upload("第3課 & more", [Entry(*entry) for entry in THREE])._replace(seed=7)
    fragment = link_to("", upload)[1:]
    assert read_link(fragment) == upload
    assert read_word_list(upload).entries == THREE
    with pytest.raises(ContentError, match="cut short"):
        read_link(fragment[:-9])


def test_a_story_word_is_shared_but_not_with_its_homophone():
    match = Matcher(LEXICON.words.values()).word
    cat = match(Entry("猫", "ねこ", "kitty"))
    assert (cat.id, cat.word, cat.picture) == ("neko", "猫[ねこ]", LEXICON["neko"].picture)
    assert match(Entry("ねこ", "ねこ", "a cat")).id == "neko"
    assert match(Entry("たこ", "たこ", "callus")).listed
    assert match(Entry("飼い犬", "かいいぬ", "pet dog")).word == "飼[か]い犬[いぬ]"


def test_the_anki_export_stays_text_and_reads_back():
    text = anki_text([own_word("list_1", "等号[とうごう]", '=1+1; <"equals">')])
    # As LibreOffice does, which parts a row at commas and semicolons as well as at tabs.
    rows = list(csv.reader(re.sub("[,;]", "\t", text).splitlines(), delimiter="\t"))
    assert [cell[:5] for cell in rows[-1]] == ["kotob", "<div>", "<div>"]
    saved_again = workbook(csv.reader(text.splitlines(), delimiter="\t"))
    for words in (read(text), read_word_list(saved_again)):
        assert words.entries == [("等号", "とうごう", '=1+1; <"equals">')]


def test_rare_joyo_kanji_have_a_font_part():
    from fontTools.ttLib import TTFont

    for kanji in "亜鬱彙楷\U00020b9f\u5861\u525d\u9830":
        assert ord(kanji) in TTFont(ROOT / part_of(kanji) / FILE).getBestCmap()


PIECES = [*'猫犬ねこパンーっab1 ,;\t\n"()[]{}<>、。〜/-', "#separator:", "<rt>", "ねこ,cat\n"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_refused_or_gives_words_that_can_be_drawn(text):
    try:
        entries = read(text).entries
    except ContentError:
        return
    lexicon = type(LEXICON)(words := [Matcher([]).word(entry) for entry in entries])
    for word in words:
        (token,) = lexicon.parse(lexicon.sentence_of(word).source).tokens
        assert "".join(piece.text for piece in token.pieces) == word.text != ""
