import pytest

from game.content.lexicon import load_lexicon

WORDS = """id,word,kanji,meaning,kind,say
watashi,わたし,私,I,pronoun,
sushi,すし,寿司,sushi,noun,
pan,パン,,bread,noun,
geemu,ゲーム,,game,noun,
kitte,きって,切手,stamp,noun,
matcha,まっちゃ,抹茶,matcha,noun,
uchi,うち,家,home,noun,
eki,えき,駅,station,noun,
kuruma,くるま,車,car,noun,
gakkou,学校[がっこう],学校,school,noun,
kaiinu,飼[か]い犬[いぬ],飼い犬,pet dog,noun,
mizuumi,みずうみ,湖,lake,noun,みずうみ
hana-flower,はな,花,flower,noun,
hana-nose,はな,鼻,nose,noun,
tanaka,たなか,,Tanaka,name,
san,さん,,Mr; Ms,suffix,
hyaku,ひゃく,百,hundred,number,
en,えん,円,yen,counter,
hiki,ひき,匹,small animals,counter,
nichi,にち,日,day of the month,counter,
tsu,つ,,things,counter,
konnichiwa,こんにちは,,hello,phrase,こんにちわ
hai,はい,,yes,interjection,
desu,です,,is,copula,
wa,は,,as for,particle,
e,へ,,towards,particle,
o,を,,marks the object,particle,
ni,に,,to,particle,
de,で,,by,particle,
ka,か,,asks,particle,
mo,も,,also,particle,
kara,から,,from,particle,
made,まで,,until,particle,
iku,いく,行く,go,u-verb,
kaeru,かえる,帰る,go home,u-verb,
omou,おもう,思う,think,u-verb,
taberu,たべる,食べる,eat,ru-verb,
iru,いる,居る,be,ru-verb,
kuru,くる,来る,come,irregular-verb,
takai,たかい,高い,expensive,i-adjective,
shizuka,しずか,静か,quiet,na-adjective,
"""


@pytest.fixture
def load(tmp_path):
    """Reads a lexicon from one word file with the given text."""

    def read(text):
        folder = tmp_path / "assets" / "words"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "kana.csv").write_text("kana,romaji,script,group,hook\n", encoding="utf-8")
        (folder / "kanji.csv").write_text("kanji,meaning,hook\n", encoding="utf-8")
        (folder / "town.csv").write_text(text, encoding="utf-8")
        return load_lexicon(tmp_path)

    return read


@pytest.fixture
def lexicon(load):
    """A small one of its own, so that these tests do not change with the story."""
    return load(WORDS)
