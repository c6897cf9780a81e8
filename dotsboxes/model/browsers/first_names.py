"""The page is not encrypted, so it is given only a child's first name."""

import re
from collections import defaultdict
from collections.abc import Sequence

from dotsboxes import i18n, pinyin
from dotsboxes.club.family_names import NameParts, is_a_title, parts_of

_SENTENCE_ENDS = tuple(".!?。！？")  # An initial has no full stop before one.
_NAMESAKES_NUMBER = re.compile(r" \(?\d+\)?$")


class FirstNames:
    """Shortens the names that it has learned, wherever in a text they stand."""

    def __init__(self) -> None:
        self._learned: set[str] = set()
        self._by_first = defaultdict[str, list[str]](list)  # in the order of their learning
        self._short: dict[str, str] = {}
        self._pattern: re.Pattern[str] | None = None

    def learn(self, *names: str) -> None:
        known = len(self._short)
        for name in (each for each in names if each not in self._learned):
            self._learned.add(name)
            first, rest, _initial = _parts(name)
            if (rest or name == first) and not is_a_title(first):
                self._by_first[first].append(name)
                self._short |= _shortened(self._by_first[first])
        if len(self._short) > known:
            longest_first = sorted(self._short, key=len, reverse=True)
            self._pattern = re.compile("|".join(map(re.escape, longest_first)))

    def shorten(self, text: str) -> str:
        def short(found: re.Match[str]) -> str:
            if _is_our_word(found):
                return found[0]
            ends_a_sentence = text.startswith(_SENTENCE_ENDS, found.end())
            return self._short[found[0]].removesuffix("." if ends_a_sentence else "")

        return self._pattern.sub(short, text) if self._pattern else text


def listed_for_the_page(names: Sequence[str]) -> str:
    (first_names := FirstNames()).learn(*names)
    return ", ".join(map(first_names.shorten, names))


def _is_our_word(found: re.Match[str]) -> bool:
    """A child may be called 石头, which must stay whole where it means a rock."""
    language = i18n.language() if i18n.is_chinese() else "zh"
    return not found[0].isascii() and bool(pinyin.readings(found.string, language)[found.start()])


def _shortened(names: list[str]) -> dict[str, str]:
    """Two Adas keep an initial, and if that is the same, are numbered."""
    people, short = list(dict.fromkeys(map(_parts, names))), {}
    for name in names:
        if (parts := _parts(name)).rest:
            alike = [each for each in people if each.initial == parts.initial]
            initial = f" {parts.initial}." if parts.initial and people[1:] else ""
            place = f" {alike.index(parts) + 1}" if alike[1:] else ""
            short[name] = parts.first + initial + place + name[len(_unnumbered(name)) :]
    return short


def _parts(name: str) -> NameParts:
    return parts_of(_unnumbered(name))


def _unnumbered(name: str) -> str:
    return _NAMESAKES_NUMBER.sub("", name)
