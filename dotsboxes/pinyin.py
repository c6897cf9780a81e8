"""Finds the pinyin of Chinese text that was put together from the catalogue's messages.

Each sentence was read as a whole when the catalogue was made. This finds the sentences in a text
again, so what is not ours, such as a child's name, is left without a reading.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from dotsboxes import i18n
from dotsboxes.resources import asset

HOLE = "\ufffc"  # where a message has something filled in
_TAKEN = "\0"
_LONGEST_IN_A_NAME = 3
_FOURTH_TONE = re.compile("[àèìòùǜ]")
# Numbers that are said starting with èr, sì or liù. A 2 alone is liǎng, since it counts something.
_NUMBER_IN_FOURTH_TONE = re.compile(r"[46]|2\d")
_CHANGED = {"yī*": ("yì", "yí"), "bù*": ("bù", "bú")}  # before another tone, and before a fourth


@dataclass(frozen=True)
class _Message:
    parts: tuple[str, ...]  # the words around the holes
    longest_part: str
    syllables: str
    length: int


@dataclass(frozen=True)
class _Found:
    message: _Message
    places: list[int]


def is_character(letter: str) -> bool:
    return "\u4e00" <= letter <= "\u9fff"


def readings(text: str, language: str | None = None) -> tuple[str, ...]:
    """One syllable for each letter of the text, or "" where it has none or none is certain.

    The language is the one being spoken, unless it is given.
    """
    return _readings(text, language or i18n.language())


@lru_cache(maxsize=256)
def _readings(text: str, language: str) -> tuple[str, ...]:
    syllables = [""] * len(text)
    if language.startswith("zh") and any(map(is_character, text)):
        for found in _outside_names(text, list(_messages_in(text, language))):
            places = [place for place in found.places if is_character(text[place])]
            for place, syllable in zip(places, found.message.syllables.split(), strict=True):
                syllables[place] = syllable
    return tuple(_spoken(text, syllables, place) for place in range(len(text)))


@cache
def _messages(language: str) -> list[_Message]:
    """The longest come first, so that a short one never takes the words of a longer.

    Of two with the same words, the one with a hole comes first, since a name may touch it.
    """
    table = json.loads((asset("locale") / language / "pinyin.json").read_bytes())
    messages = [
        _Message(parts, max(parts, key=len), syllables, sum(map(len, parts)))
        for parts, syllables in ((tuple(words.split(HOLE)), table[words]) for words in table)
    ]
    return sorted(messages, key=lambda message: (-message.length, -len(message.parts)))


def _messages_in(text: str, language: str) -> Iterator[_Found]:
    for message in [each for each in _messages(language) if each.longest_part in text]:
        while places := _places(message.parts, text):
            yield _Found(message, places)
            text = "".join(_TAKEN if i in places else each for i, each in enumerate(text))


def _places(parts: tuple[str, ...], text: str) -> list[int]:
    """Where these parts stand in order, with something in each hole between them."""
    starts, start = [], 0
    for part in parts:
        if (start := text.find(part, start)) < 0:
            return []
        starts.append(start)
        start += len(part) + 1
    for index in reversed(range(len(parts) - 1)):  # An earlier sentence may have the same words.
        starts[index] = text.rfind(parts[index], 0, starts[index + 1] - 1)
    return [at + i for at, part in zip(starts, parts, strict=True) for i in range(len(part))]


def _outside_names(text: str, found: list[_Found]) -> list[_Found]:
    """Drops the short messages that are only a piece of a name, as 小鱼 is of 小鱼儿."""
    unknown = {place for place, letter in enumerate(text) if is_character(letter)}
    unknown.difference_update(*(each.places for each in found))

    def is_in_a_name(each: _Found) -> bool:
        parts, length = each.message.parts, each.message.length
        ends = ((parts[0], each.places[0], -1), (parts[-1], each.places[-1], 1))
        return length <= _LONGEST_IN_A_NAME and any(
            (part or length == 1) and is_character(text[place]) and place + step in unknown
            for part, place, step in ends
        )

    while piece := next(filter(is_in_a_name, found), None):
        found.remove(piece)
        unknown.update(piece.places)
    return found


def _spoken(text: str, syllables: list[str], place: int) -> str:
    """一 and 不 take their tone from what follows, which may have been filled in."""
    syllable = syllables[place]
    if syllable not in _CHANGED:
        return syllable.strip("-")
    after = len(text) - len(text[place + 1 :].lstrip(" "))
    if text[after : after + 1].isdigit():
        return _CHANGED[syllable][bool(_NUMBER_IN_FOURTH_TONE.match(text, after))]
    if after == len(text) or not is_character(text[after]):
        return syllable.strip("*")
    if not syllables[after]:
        return ""
    return _CHANGED[syllable][bool(_FOURTH_TONE.search(syllables[after]))]
