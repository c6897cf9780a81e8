"""Chooses a few puzzles out of many, for a worksheet or to send."""

from collections.abc import Sequence

from dotsboxes.teaching.puzzles.built_in import Puzzle


def spread(among: Sequence[Puzzle], count: int) -> list[Puzzle]:
    """Picks puzzles at even steps through the list, or all if it has no more than `count`."""
    count = min(count, len(among))
    return [among[place * len(among) // count] for place in range(count)]


def unprinted(among: Sequence[Puzzle], count: int, printed: Sequence[str]) -> list[Puzzle]:
    """Picks new puzzles of every grade, and when they run out, those printed longest ago.

    `printed` has their ids, oldest first.
    """
    seen = set(printed)
    new = spread(_easiest_first([each for each in among if each.id not in seen]), count)
    return _easiest_first(new + _in_order(among, printed)[: count - len(new)])


def last_printed(among: Sequence[Puzzle], count: int, printed: Sequence[str]) -> list[Puzzle]:
    return _easiest_first(_in_order(among, printed)[-count:])


def _in_order(among: Sequence[Puzzle], ids: Sequence[str]) -> list[Puzzle]:
    by_id = {each.id: each for each in among}
    return [by_id[each] for each in ids if each in by_id]


def _easiest_first(found: list[Puzzle]) -> list[Puzzle]:
    return sorted(found, key=lambda each: (each.grade, each.theme, each.number))
