from fontTools.ttLib import TTFont

from game.content.font_parts import FILE, STORY_KANJI, part_of
from tools.commands import ROOT
from tools.font import FONT


def test_the_bundled_font_is_a_japanese_one_and_has_the_kanji_that_differ_in_chinese():
    main = TTFont(ROOT / FONT)
    japanese, chinese = 1 << 17, 1 << 18 | 1 << 20  # The code pages that a font is made for.
    assert main["OS/2"].ulCodePageRange1 & (japanese | chinese) == japanese
    for kanji in "直言非":
        parts = (TTFont(ROOT / part / FILE) for part in (STORY_KANJI, part_of(kanji)))
        assert any(ord(kanji) in part.getBestCmap() for part in parts)
