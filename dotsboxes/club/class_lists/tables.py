"""Finds the names in rows of cells: by their headings, or else by what the columns hold."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from dotsboxes.club.class_lists.headings import HeadingKind, heading_of
from dotsboxes.club.class_lists.names import name_in, shape_of
from dotsboxes.club.family_names import has_common_surname
from dotsboxes.i18n import HAN

Row = Sequence[str]
_Block = dict[HeadingKind, list[int]]  # the columns that make one name, the best of a kind first

_OF_NAMES = (HeadingKind.NAME, HeadingKind.GIVEN, HeadingKind.FAMILY)
_IN_A_SEATING_PLAN = re.compile(
    r"(?i)[过過走通] ?道|走廊|[讲講] ?[台臺桌]|黑板"
    r"|aisle|gangway|(?:white|black)board|teacher.s desk"
)
_NO_PUPIL = re.compile(
    r"(?i)[前后後]门|[前後]門|窗[户戶]|空[位座]位?|door|windows?|empty|front|back"
)


def has_headings(rows: Sequence[Row]) -> bool:
    return any(_is_heading_row(row) for row in rows[:30])


def names_in_table(rows: Sequence[Row], *, is_family_first: bool = False) -> list[str]:
    """`is_family_first` gives the order of a first two columns that have no headings."""
    width = max(map(len, rows), default=0)
    rows = [[*row, *[""] * (width - len(row))] for row in rows if any(row)]
    columns = [list(column) for column in zip(*rows, strict=True) if any(column)]
    if len(columns) > 1 and _is_on_its_side(columns[0], rows):
        rows = columns
    if has_headings(rows) and (names := list(_headed(rows))):
        return names
    cells = [cell for row in rows for cell in row if cell]
    if any(map(_IN_A_SEATING_PLAN.fullmatch, cells)):
        seats = (
            e for e in cells if not (_IN_A_SEATING_PLAN.fullmatch(e) or _NO_PUPIL.fullmatch(e))
        )
        return [name for each in seats if not heading_of(each) and (name := name_in(each))]
    return _unheaded([row for row in rows if not is_only_headings(row)], is_family_first)


def is_only_headings(row: Row) -> bool:
    kinds = [heading_of(cell) for cell in row[:12] if cell]
    return sum(map(bool, kinds)) > 1 and bool(set(kinds) & set(_OF_NAMES))


def repeats(kinds: Sequence[object]) -> bool:
    """Says whether the same kinds come again and again, as in a list that is folded to fit."""
    periods = (n for n in range(1, len(kinds) // 2 + 1) if len(kinds) % n == 0)
    return any(kinds[n:] == kinds[:-n] for n in periods)


def _is_on_its_side(first_column: Row, rows: Sequence[Row]) -> bool:
    """Says whether the headings run down the left, with a pupil in each column."""
    kinds = [heading_of(cell) for cell in first_column[:30]]
    named = [row for row, kind in zip(rows, kinds, strict=False) if kind in _OF_NAMES]
    has_pupils = any(any(row[1:]) and sum(map(bool, map(heading_of, row))) == 1 for row in named)
    return has_pupils and sum(map(bool, kinds)) > len(kinds) * 0.7


def _is_heading_row(row: Row) -> bool:
    cells = list(filter(None, row))
    kinds = [heading_of(cell) for cell in cells]
    if len(cells) < 2 or sum(bool(re.search(r":\s*\S", e)) for e in cells) > len(cells) / 3:
        return False
    named = [cell for cell, kind in zip(cells, kinds, strict=True) if kind in _OF_NAMES]
    if not named:
        return kinds.count(HeadingKind.GROUP) > max(1, len(cells) / 3)
    return named != ["Child"] or sum(map(bool, kinds)) > 1  # It is a family name too.


def _is_surely_a_name(cell: str) -> bool:
    """A heading that we do not know may look like a name of one word."""
    name = "" if heading_of(cell) else name_in(cell)
    return bool(name) and (has_common_surname(name) or bool(re.fullmatch(r"\S+ \S+", name)))


def _headed(rows: Sequence[Row]) -> Iterator[str]:
    """Headings may come again further down. Lists that stand side by side are read in turn."""
    starts = [place for place, row in enumerate(rows) if _begins_a_table(row, place)]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        for block in _blocks(rows[start], rows[start - 1] if start else []):
            yield from filter(None, (_name_by(block, row) for row in rows[start + 1 : end]))


def _begins_a_table(row: Row, place: int) -> bool:
    is_worth_reading = place < 30 or re.search("(?i)name|名", "".join(row))
    return bool(is_worth_reading) and _is_heading_row(row)


def _blocks(headings: Row, above: Row) -> list[_Block]:
    """A heading that comes again begins another list, unless it is under one such as Parent."""
    kinds, over = [heading_of(cell) for cell in headings], None
    for place, cell in enumerate(above):
        if cell:
            over = None if ":" in cell else heading_of(cell)
        if over is HeadingKind.ADULT and any(each in _OF_NAMES for each in kinds[:place]):
            kinds[place] = over
    if not set(kinds) & set(_OF_NAMES):
        return [
            {HeadingKind.NAME: [n]} for n, kind in enumerate(kinds) if kind is HeadingKind.GROUP
        ]
    blocks: list[_Block] = [{}]
    for place, kind in enumerate(kinds):
        if kind is not None and kind in _OF_NAMES:
            if any(headings[each] == headings[place] for each in blocks[-1].get(kind, [])):
                blocks.append({})
            blocks[-1].setdefault(kind, []).append(place)
            blocks[-1][kind].sort(key=lambda each: _rank(headings[each], kind))
    return blocks


def _rank(heading: str, kind: HeadingKind) -> int:
    """The first name that a child goes by is better than their legal one, but not than a whole."""
    is_preferred = bool(re.search("(?i)preferred|chosen|known", heading))
    if kind is not HeadingKind.NAME:
        return -is_preferred
    is_plain = bool(re.search("(?i)name|名", heading))
    return 2 * (is_preferred or bool(re.search("(?i)english|英文", heading))) + (not is_plain)


def _name_by(block: _Block, row: Row) -> str:
    def first(kind: HeadingKind) -> str:
        found = (name_in(row[place], is_expected=True) for place in block.get(kind, []))
        return next(filter(None, found), "")

    if re.match("(?i)(total|合计|总计|合計|總計|备注|備註)", next(filter(None, row))):
        return ""
    whole, given, family = map(first, _OF_NAMES)
    if given and family:
        return _joined(given, family)
    if whole and family and family.casefold() not in whole.casefold():
        return _joined(whole, family)
    return whole or given or family


def _joined(given: str, family: str) -> str:
    is_chinese = re.fullmatch(f"{HAN}+", family + given)
    return family + given if is_chinese else f"{given} {family}"


def _unheaded(rows: Sequence[Row], is_family_first: bool) -> list[str]:
    usual = Counter(sum(map(bool, row)) for row in rows).most_common(1)[0][0] if rows else 0
    while usual > 1 and sum(map(bool, rows[0])) == 1 and not _is_surely_a_name(max(rows[0])):
        rows = rows[1:]  # a title
    if len(rows) > 2 and any(map(_is_heading_over_numbers, zip(*rows, strict=True))):
        rows = rows[1:]
    cells = [column for column in zip(*rows, strict=True) if any(column)]
    if len(cells) > 1 and all(re.fullmatch(f"{HAN}?", each) for each in cells[0]):
        whole = [name_in(family + given) for family, given in zip(*cells[:2], strict=True)]
        if all(whole) and not set(cells[0]) <= set("男女"):
            return whole
    columns = [[name_in(cell) for cell in column] for column in cells]
    kinds = [_holds_names(*both) for both in zip(cells, columns, strict=True)]
    if any(name[:1].isupper() for column in columns for name in column):  # Remarks are not.
        are_remarks = (sum(map(str.islower, e)) >= len(set(e) - {""}) / 2 for e in columns)
        kinds = [kind and not remarks for kind, remarks in zip(kinds, are_remarks, strict=True)]
    if len(cells) == 1 or not any(kinds):
        return [name for column in columns[:1] for name in column if name]
    named = [column for column, kind in zip(columns, kinds, strict=True) if kind]
    shapes = [
        kind or shape_of(next(filter(None, column)))
        for column, kind in zip(cells, kinds, strict=True)
    ]
    first, is_grid = kinds.index(True), all(kinds) or repeats(shapes)
    if len(rows) > 1 and kinds[first : first + 2] == [True, True] and _are_halves(named, is_grid):
        given, family = named[1::-1] if is_family_first and not first else named[:2]
        return [" ".join(filter(None, e)) for e in zip(given, family, strict=True) if any(e)]
    if all(kinds) and not _are_parents(named):
        return [name for row in zip(*named, strict=True) for name in row if name]
    is_folded = is_grid and not all(kinds)
    return [name for column in (named if is_folded else named[:1]) for name in column if name]


def _is_heading_over_numbers(column: Row) -> bool:
    return column[0].replace(" ", "").isalpha() and all(e[:1].isdigit() for e in column[1:])


def _holds_names(cells: Row, names: Row) -> bool:
    """A column of classes or houses has few different words."""
    found = list(filter(None, names))
    is_varied = len(found) < 3 or len(set(found)) > max(1, len(found) / 3)
    is_chinese = all(re.match(HAN, each) for each in found)
    is_likely = not is_chinese or len(found) < 3 or any(map(has_common_surname, found))
    return len(found) > sum(map(bool, cells)) / 2 and is_varied and is_likely


def _are_halves(columns: Sequence[Row], is_grid: bool) -> bool:
    """Says whether the first two columns are given names and family names."""
    words = [each for column in columns[:2] for each in column if each]
    single = sum(" " not in each and not re.match(HAN, each) for each in words)
    return single > len(words) / 2 and (len(columns) == 2 or not is_grid)


def _are_parents(columns: Sequence[Row]) -> bool:
    """Says whether most in the second column have the family name of whoever is beside them."""

    def family(name: str) -> str:
        return name[0] if re.match(HAN, name) else name.split()[-1]

    pairs = [each for each in zip(*columns[:2], strict=True) if all(each)]
    return len(pairs) > 1 and sum(family(a) == family(b) for a, b in pairs) > len(pairs) / 2
