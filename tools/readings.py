"""Works out the pinyin of the catalogue, from our phrase list and pypinyin's single characters."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter

from pypinyin.phrases_dict import phrases_dict
from pypinyin.pinyin_dict import pinyin_dict

from dotsboxes.pinyin import HOLE, is_character

PHRASES_FILE = Path(__file__).resolve().parent / "pinyin_lists" / "phrases.txt"
SETTLED_FILE = PHRASES_FILE.with_name("settled.txt")
_SETTLED_HEADING = (
    "; Each character with two readings, between its neighbours, as it has been read and found\n"
    "; right. `tools/translations.py --settle` writes this. See docs/pinyin.md.\n"
)


@dataclass(frozen=True, order=True)
class Use:
    """A character with two readings, and how it is read between these two neighbours."""

    character: str
    reading: str
    context: str


def _rows(text: str) -> list[list[str]]:
    return [line.split() for line in text.splitlines() if line.strip() and line[0] != ";"]


def pattern(message: str) -> str:
    """The message with a hole for each placeholder, and without the key of a menu."""
    parts = Formatter().parse(re.sub(r"\(&.\)", "", message))
    return "".join(words + HOLE * (name is not None) for words, name, _, _ in parts)


def sentences(message: str) -> list[str]:
    """Each has a pattern of its own, so that it keeps its pinyin when it is shown alone."""
    return re.findall(r"[^。！？\n]+[。！？]*", pattern(message))


def _outline(text: str) -> str:
    """The text in the notation of the phrase list."""
    text = re.sub(f"[0-9A-Za-z{HOLE}]+", "#", text.replace(" ", "").replace("#", "|"))
    return "|" + "".join(c if c == "#" or is_character(c) else "|" for c in text) + "|"


@cache
def _with_two_readings() -> set[str]:
    """Those that pypinyin's words read in another way than it reads them alone."""
    return {
        character
        for word, syllables in phrases_dict.items()
        for character, (syllable, *_) in zip(word, syllables, strict=False)
        if syllable != _alone(character)
    }


def _alone(character: str) -> str:
    return str(pinyin_dict.get(ord(character), "-")).split(",")[0]


class PhraseList:
    def __init__(self, text: str) -> None:
        self._usual: dict[str, str] = {}
        self._plain: set[str] = set()
        self._phrases: dict[str, list[tuple[str, int, str]]] = defaultdict(list)
        for character, reading, *phrases in _rows(text):
            if character == "=":
                self._plain.update(reading, *phrases)
            elif not phrases:
                self._usual[character] = reading
            else:
                for phrase in phrases:
                    self._add(character, reading, phrase)

    def _add(self, character: str, reading: str, phrase: str) -> None:
        bare = phrase.replace("(", "").replace(")", "")
        every = [place for place, each in enumerate(bare) if each == character]
        for place in [phrase.index("(")] if "(" in phrase else every:
            self._phrases[character].append((bare, place, reading))

    def read(self, text: str) -> list[str]:
        """A syllable for each Chinese character of a pattern in Simplified."""
        outline = _outline(text)
        return [self._reading(outline, i) for i, each in enumerate(outline) if is_character(each)]

    def uses(self, text: str) -> Iterator[Use]:
        outline = _outline(text)
        for place, each in enumerate(outline):
            if each in self._usual or (each in _with_two_readings() and each not in self._plain):
                yield Use(each, self._reading(outline, place), outline[place - 1 : place + 2])

    def _reading(self, outline: str, place: int) -> str:
        character = outline[place]
        found = [
            (len(phrase), reading)
            for phrase, offset, reading in self._phrases.get(character, ())
            if offset <= place and outline.startswith(phrase, place - offset)
        ]
        usual = self._usual.get(character) or _alone(character)
        return max(found, key=lambda each: each[0], default=(0, usual))[1]


def our_phrases() -> PhraseList:
    return PhraseList(PHRASES_FILE.read_text("utf-8"))


def settled() -> set[Use]:
    rows = _rows(SETTLED_FILE.read_text("utf-8"))
    return {Use(character, reading, each) for character, reading, *rest in rows for each in rest}


def settle(uses: Iterable[Use]) -> None:
    contexts = defaultdict(list)
    for use in sorted(uses):
        contexts[f"{use.character} {use.reading}"].append(use.context)
    lines = [
        f"{start} {' '.join(each[first : first + 14])}\n"
        for start, each in contexts.items()
        for first in range(0, len(each), 14)
    ]
    SETTLED_FILE.write_text(_SETTLED_HEADING + "".join(lines), "utf-8", newline="\n")


def unsettled(uses: dict[Use, str]) -> Iterator[str]:
    """Says what to do about each use that nobody has read. `uses` has a sentence for each."""
    new = sorted(uses.keys() - settled())
    for use in new:
        yield f"is {use.character} read {use.reading} in {use.context}? {uses[use]}"
    if new:
        yield (
            "Where that is wrong, add the character, its reading and the phrase to "
            "tools/pinyin_lists/phrases.txt, as in `长 zhǎng 家长`. When all are right, run "
            "tools/translations.py --settle, which adds them to settled.txt."
        )
