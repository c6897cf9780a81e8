"""Keeps a line of text from breaking where a child would stumble."""

import re

JOINER = "\u2060"  # It takes no room, and no line breaks at it.
_CHINESE = "[\u4e00-\u9fff]"
_KEPT_TOGETHER = re.compile(
    rf"""{_CHINESE}{{2,3}}(?=[。！？”…]*$)  # the end of a paragraph, or one character is stranded
    | [0-9]+(?:[–比][0-9]+|{_CHINESE})      # a score, or a number and what it counts
    | [a-i][0-9]-[a-i][0-9]                 # a line's name
    """,
    re.VERBOSE | re.MULTILINE,
)


def well_wrapped(text: str) -> str:
    return _KEPT_TOGETHER.sub(lambda match: JOINER.join(match[0]), text)
