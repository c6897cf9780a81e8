"""Keeps a line of text from breaking where a child would stumble."""

import re

from dotsboxes.i18n import HAN

JOINER = "\u2060"  # It takes no room, and no line breaks at it.
_KEPT_TOGETHER = re.compile(
    rf"""{HAN}{{2,3}}(?=[。！？”…]*$)       # the end of a paragraph, or one character is stranded
    | [0-9]+(?:[–比][0-9]+|{HAN})           # a score, or a number and what it counts
    | [a-i][0-9]-[a-i][0-9]                 # a line's name
    """,
    re.VERBOSE | re.MULTILINE,
)
_BRIEF_ACT = re.compile(rf"{HAN}一下|({HAN})一\1")  # such as 点一下 and 看一看
_ONE_WORD = rf"[!-~À-ɏ–×]+|[0-9] {HAN}|第 ?[0-9]|.儿"
_CLOSING = "，。、！？：；”’」』）》…—·%,.!?:;) "
_OPENING = "“‘「『（《("


def well_wrapped(text: str) -> str:
    held = _held(text, _KEPT_TOGETHER, _BRIEF_ACT)
    return "".join(JOINER + each if place in held else each for place, each in enumerate(text))


def _held(text: str, *patterns: re.Pattern[str] | str) -> set[int]:
    """Finds the characters that stay on the line of the one before."""
    matches = (match for pattern in patterns for match in re.finditer(pattern, text))
    return {place for match in matches for place in range(match.start() + 1, match.end())}


def pieces(paragraph: str) -> list[str]:
    """Cuts it at every place where a line may break, for those who lay out their own lines."""
    held = _held(paragraph, _KEPT_TOGETHER, _BRIEF_ACT, _ONE_WORD)
    cuts = [
        place
        for place in range(1, len(paragraph))
        if place not in held
        and paragraph[place] not in _CLOSING
        and paragraph[place - 1] not in _OPENING
    ]
    return [paragraph[a:b] for a, b in zip([0, *cuts], [*cuts, len(paragraph)], strict=True)]
