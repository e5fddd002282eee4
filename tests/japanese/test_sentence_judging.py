import pytest

from game.japanese.grading import grade


@pytest.fixture(params=["with a lexicon", "without"])
def judge(request, lexicon):
    known = None if request.param == "without" else lexicon
    return lambda expected, typed: grade(expected, typed, known)


@pytest.mark.parametrize(
    ("expected", "typed"),
    [
        ("がっこう", "gakkoo"),
        ("すしは？", "sushi wa"),
        ("私[わたし]は学校[がっこう]へ行[い]きます", "watashi wa gakkō e ikimasu"),
        ("すしではありません", "sushi dewa arimasen"),
        ("飼[か]い犬[いぬ]", "飼いいぬ"),
        ("三匹[さんびき]", "３匹"),
        ("2日[ふつか]", "二日"),
        ("1,000[せん]えん", "1000えん"),
        ("三百円[さんびゃくえん]", "300円"),
        ("わたしは すしを たべて います", "すしを わたしは たべて います"),
    ],
)
def test_right(judge, expected, typed):
    assert judge(expected, typed).right


@pytest.mark.parametrize(
    ("expected", "typed", "hint"),
    [
        ("さんびゃくえん", "300円", ""),
        ("三匹[さんびき]", "4匹", ""),
        ("一日[ついたち]", "いちにち", ""),
        ("がっこう", "がっこお", "long vowel"),
        ("すしは？", "すしわ", "particles"),
        ("わたしは がっこうへ いきます", "watashi wa gakko e ikimasu", "long vowel"),
        ("わたしは すしを たべます", "watashi wa sushi ni tabemasu", "particle"),
        ("うちに かえって すしを たべます", "かえって すしを うちに たべます", ""),
    ],
)
def test_wrong(judge, expected, typed, hint):
    verdict = judge(expected, typed)
    assert not verdict.right
    assert hint in verdict.hint


def test_the_lexicon_knows_spellings_sounds_and_particles(lexicon):
    assert grade("きます", "来ます", lexicon).right
    assert grade("たべません", "食べません", lexicon).right
    assert grade("えきから うちへ いきます", "うちへ えきから いきます", lexicon).right
    assert not grade("おもう", "omō", lexicon).right
    assert grade("あっ{sound}、すし！", "a, sushi", lexicon).right


def test_a_long_answer_that_fails_at_its_end_is_still_judged(judge):
    # Spaces that could match in two places once made this take for ever.
    assert not judge("パン " * 45 + "です", "pan " * 45 + "deshita").right
