"""A teacher's set of puzzles, and its file, whether stored or handed out. See docs/formats.md."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import Any

from dotsboxes.i18n import _
from dotsboxes.records.text import RecordError, decode
from dotsboxes.rules import Box, Dot, Grid, Line, Position, RulesError
from dotsboxes.storage.json_file import is_text
from dotsboxes.storage.shelf import Shelf
from dotsboxes.teaching.set_puzzles import LONGEST_QUESTION, Aim, SetPuzzle

VERSION = 1
LONGEST_TITLE = 28


@dataclass(frozen=True)
class PuzzleSet:
    title: str
    puzzles: tuple[SetPuzzle, ...] = ()

    def with_puzzle(self, puzzle: SetPuzzle, instead_of: SetPuzzle | None = None) -> PuzzleSet:
        """It takes the place of that one, or of one with the same position and aim."""
        same = {puzzle.id, instead_of.id if instead_of else None}
        others = [each for each in self.puzzles if each.id not in same]
        place = next((n for n, each in enumerate(self.puzzles) if each.id in same), len(others))
        return replace(self, puzzles=(*others[:place], puzzle, *others[place:]))

    def without(self, puzzle: SetPuzzle) -> PuzzleSet:
        return replace(self, puzzles=tuple(each for each in self.puzzles if each.id != puzzle.id))

    def with_at(self, puzzle: SetPuzzle, place: int) -> PuzzleSet:
        others = self.without(puzzle).puzzles
        return replace(self, puzzles=(*others[:place], puzzle, *others[place:]))


class SetFiles(Shelf[PuzzleSet]):
    key = "puzzle set"

    def write(self, thing: PuzzleSet) -> object:
        return _facts(thing)

    def read(self, facts: Any) -> PuzzleSet | None:
        try:
            return _set(facts)
        except RecordError:
            return None


def write(puzzles: PuzzleSet) -> bytes:
    facts = {"version": VERSION, SetFiles.key: _facts(puzzles)}
    return f"{json.dumps(facts, ensure_ascii=False, indent=2)}\n".encode()


def read(data: bytes) -> PuzzleSet:
    """Whatever the bytes hold, the only error is `RecordError`."""
    try:
        facts = json.loads(decode(data))
        is_newer = facts["version"] > VERSION
        inside = None if is_newer else facts[SetFiles.key]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise RecordError(_("It is not a set of puzzles, or not the whole of one.")) from error
    if is_newer:
        raise RecordError(_("It is from a newer Dots and Boxes. Please update."))
    return _set(inside)


def _facts(puzzles: PuzzleSet) -> object:
    return {
        "title": puzzles.title,
        "puzzles": [
            {
                "question": each.question,
                "size": str(each.position.grid),
                "lines": " ".join(map(str, sorted(each.position.drawn))),
                "own boxes": " ".join(map(str, sorted(each.position.taken[0]))),
                "other boxes": " ".join(map(str, sorted(each.position.taken[1]))),
                "aim": each.aim,
                "answers": {str(line): each.margins[line] for line in each.solutions},
            }
            for each in puzzles.puzzles
        ],
    }


def _set(facts: Any) -> PuzzleSet:
    match facts:
        case {"title": title, "puzzles": list(puzzles)} if is_text(title):
            found = (_puzzle(number, each) for number, each in enumerate(puzzles, 1))
            return PuzzleSet(_tidy(title, LONGEST_TITLE), tuple(found))
    raise RecordError(_("It is not a set of puzzles, or not the whole of one."))


def _puzzle(number: int, facts: Any) -> SetPuzzle:
    try:
        own, other = (
            [Box(*Dot.parse(word)) for word in facts[key].split()]
            for key in ("own boxes", "other boxes")
        )
        lines = map(Line.parse, facts["lines"].split())
        position = Position.set_up(Grid.parse(facts["size"]), lines, own, other)
        margins = {Line.parse(line): margin for line, margin in facts["answers"].items()}
        for line in margins:
            position.play(line)
        possible = range(-len(position.grid.boxes), len(position.grid.boxes) + 1, 2)
        are_margins = all(type(each) is int and each in possible for each in margins.values())
        if not (margins and are_margins and is_text(facts["question"])):
            raise ValueError(number)
        question = _tidy(facts["question"], LONGEST_QUESTION)
        return SetPuzzle(position, question, Aim(facts["aim"]), margins)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        cause = error if isinstance(error, RulesError) else ""
        message = _("Puzzle {number} is damaged. {reason}").format(number=number, reason=cause)
        raise RecordError(message.strip()) from error


def _tidy(text: str, longest: int) -> str:
    return " ".join(text.split())[:longest]
