"""The page is not encrypted, so it is given children's first names alone."""

import re

_TITLES = {"mr", "mrs", "ms", "miss", "dr", "sir"}


class FirstNames:
    """Shortens the names that it has learned, wherever in a text they stand."""

    def __init__(self) -> None:
        self._short: dict[str, str] = {}
        self._pattern: re.Pattern[str] | None = None

    def learn(self, *names: str) -> None:
        if new := set(names) - self._short.keys() - {""}:
            known = {*self._short, *new}
            self._short = {each: _shortened(each, known) for each in known}
            long = (each for each, short in self._short.items() if short != each)
            choices = "|".join(map(re.escape, sorted(long, key=len, reverse=True)))
            self._pattern = re.compile(choices) if choices else None

    def shorten(self, text: str) -> str:
        return (
            self._pattern.sub(lambda found: self._short[found[0]], text) if self._pattern else text
        )


def _shortened(name: str, everyone: set[str]) -> str:
    """Two Adas keep as much of the rest as tells them apart. A namesake keeps their number."""
    first, rest, number = _parts(name)
    if not rest or first.rstrip(".").lower() in _TITLES:
        return name
    others = [each[1] for each in map(_parts, everyone) if each[0] == first and each[1] != rest]
    length = 0
    while length < len(rest) and any(each[:length] == rest[:length] for each in others):
        length += 1
    start = rest[:length] + "." * (0 < length < len(rest))
    return " ".join(filter(None, (first, start, number)))


def _parts(name: str) -> tuple[str, str, str]:
    first, *rest = name.split() or [""]
    number = rest.pop() if rest and rest[-1].strip("()").isdigit() else ""
    return first, " ".join(rest), number
