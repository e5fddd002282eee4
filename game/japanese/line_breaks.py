"""Where a line of Japanese may end."""

_NEVER_FIRST = (
    "。、，．！？!?」』）〕…‥ー々ゝゞヽヾ・：ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = "「『（〔"


def may_break(before: str, after: str) -> bool:
    return before[-1] not in _NEVER_LAST and after[0] not in _NEVER_FIRST
