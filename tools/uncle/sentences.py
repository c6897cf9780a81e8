"""Holds each sentence of a text against its check. One that has no check counts as false."""

import re
from collections.abc import Callable, Iterator, Mapping

Claim = tuple[str, bool]  # what was claimed, and whether it is so
Checks = Mapping[str, Callable[..., object]]

# In a pattern, # is a number, #B some boxes, and % a name.
_PARTS = {"#B": r"(\d+) box(?:es)?", "#": r"([+−]?\d+)", "%": r"(Ann|Ben)"}


def claims(text: str, checks: Checks, where: str) -> Iterator[Claim]:
    """Each check is handed what its pattern's groups matched, with numbers as numbers."""
    for sentence in filter(None, re.split(r"[.!?](?:\s+|$)", text)):
        yield f"“{sentence}”, in {where}", _holds(sentence, checks)


def _holds(sentence: str, checks: Checks) -> bool:
    for pattern, check in checks.items():
        if found := re.fullmatch(re.sub(r"#B|[#%]", lambda p: _PARTS[p[0]], pattern), sentence):
            return bool(check(*map(_value, found.groups())))
    return False


def _value(part: str | None) -> int | str | None:
    return int(part.replace("−", "-")) if part and re.fullmatch(_PARTS["#"], part) else part
