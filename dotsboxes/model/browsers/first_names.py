"""The page is not encrypted, so it is given only the first word of a child's name."""

import re
from collections import defaultdict

_TITLES = {"mr", "mrs", "ms", "miss", "dr", "sir"}
_SENTENCE_ENDS = tuple(".!?。！？")  # An initial has no full stop before one.


class FirstNames:
    """Shortens the names that it has learned, wherever in a text they stand."""

    def __init__(self) -> None:
        self._by_first = defaultdict[str, list[str]](list)  # in the order of their learning
        self._short: dict[str, str] = {}
        self._pattern: re.Pattern[str] | None = None

    def learn(self, *names: str) -> None:
        for name in names:
            first, rest, _number = _parts(name)
            is_long = rest and first.rstrip(".").lower() not in _TITLES
            if (is_long or name == first) and name not in self._by_first[first]:
                self._by_first[first].append(name)
                self._short |= _shortened(self._by_first[first])
                longest_first = sorted(self._short, key=len, reverse=True)
                self._pattern = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def shorten(self, text: str) -> str:
        def short(found: re.Match[str]) -> str:
            ends_a_sentence = text.startswith(_SENTENCE_ENDS, found.end())
            return self._short[found[0]].removesuffix("." if ends_a_sentence else "")

        return self._pattern.sub(short, text) if self._pattern else text


def _shortened(names: list[str]) -> dict[str, str]:
    """Two Adas keep an initial, and if that is the same, are numbered."""
    parts = {name: _parts(name) for name in names}
    rests, short = list(dict.fromkeys(rest for _first, rest, _number in parts.values())), {}
    for name, (first, rest, number) in parts.items():
        if rest:
            alike = [each for each in rests if each[:1] == rest[0]]
            initial = f"{rest[0]}." if rests[1:] else ""
            place = str(alike.index(rest) + 1) if alike[1:] else ""
            short[name] = " ".join(filter(None, (first, initial, place, number)))
    return short


def _parts(name: str) -> tuple[str, str, str]:
    """A namesake has a number at the end."""
    first, *rest = name.split() or [""]
    number = rest.pop() if rest and rest[-1].strip("()").isdigit() else ""
    return first, " ".join(rest), number
