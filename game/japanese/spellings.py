"""Every usual way to write each kana in Latin letters."""

from types import MappingProxyType

from game.japanese.kana import HEPBURN, pairs

# Kunrei and Nihon-shiki, and what IMEs take.
_ALSO = (
    "し:si じ:zi ち:ti ぢ:di,zi つ:tu づ:du,dzu ふ:hu しゃ:sya しゅ:syu しょ:syo しぇ:sye "
    "じゃ:zya,jya じゅ:zyu,jyu じょ:zyo,jyo じぇ:zye,jye ちゃ:tya,cya ちゅ:tyu,cyu ちょ:tyo,cyo "
    "ちぇ:tye ぢゃ:dya,zya ぢゅ:dyu,zyu ぢょ:dyo,zyo てぃ:thi でぃ:dhi とぅ:twu どぅ:dwu でゅ:dhu "
    "うぉ:who"
)
_SMALL = "ぁ:a ぃ:i ぅ:u ぇ:e ぉ:o ゃ:ya ゅ:yu ょ:yo っ:tu,tsu"

SMALL = MappingProxyType(
    {kana: tuple(x + s for x in "xl" for s in ways.split(",")) for kana, ways in pairs(_SMALL)}
)
_OTHERS = {kana: tuple(ways.split(",")) for kana, ways in pairs(_ALSO)}
SPELLINGS = MappingProxyType(
    {kana: (letters, *_OTHERS.get(kana, ())) for kana, letters in HEPBURN.items()} | dict(SMALL)
)
