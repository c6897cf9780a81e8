"""The store of puzzle sets. A puzzle's id comes from its position and aim."""

from dotsboxes.club.puzzle_sets import PuzzleSet, is_possible_answer
from dotsboxes.storage import boards, rows
from dotsboxes.storage.deletions import Deleted, Deletion
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.sqlite import Db, Row
from dotsboxes.storage.titled_store import TitledStore
from dotsboxes.storage.tournament_rows import damage_in
from dotsboxes.teaching.puzzles.set_puzzles import Aim, SetPuzzle


class PuzzleSetStore(TitledStore):
    _TABLE = "puzzle_sets"
    _KIND = Deleted.PUZZLE_SET

    def get(self, set_id: str) -> PuzzleSet | None:
        """A damaged puzzle or answer is reported and left out."""

        def read(db: Db) -> PuzzleSet | None:
            owner = {"puzzle_set": set_id}
            if not (row := rows.one(db, "puzzle_sets", owner)):
                return None
            stored = rows.select(db, "puzzles", owner | {"deletion": None}, "number, puzzle")
            found = rows.readable(stored, lambda each: _puzzle(db, each))
            if sum(is_whole for _puzzle, is_whole in found) < len(stored):
                self._database.disk.report(damage_in(str(row["title"])))
            puzzles = tuple(puzzle for puzzle, _is_whole in found)
            return PuzzleSet(str(row["title"]), puzzles, bool(row["is_received"]))

        return self._database.read(read)

    def add(self, puzzles: PuzzleSet) -> str:
        set_id = timed_id("t")
        self._database.change(lambda db: add(db, set_id, puzzles))
        return set_id

    def rename(self, set_id: str, title: str) -> None:
        self._update(set_id, title=title)

    def adopt(self, set_id: str) -> None:
        """The set came in a file, and is now the teacher's own to change."""
        self._update(set_id, is_received=False)

    def put_puzzle(self, set_id: str, puzzle: SetPuzzle, instead_of: str = "") -> None:
        """It takes the place of that puzzle, or of one with the same position and aim."""
        self._database.change(lambda db: _put_puzzle(db, set_id, puzzle, instead_of))

    def move(self, set_id: str, puzzle_id: str, *, before: str) -> None:
        def change(db: Db) -> None:
            owner = {"puzzle_set": set_id}
            order = [row["puzzle"] for row in rows.select(db, "puzzles", owner, "number, puzzle")]
            if puzzle_id != before and {puzzle_id, before} <= set(order):
                order.remove(puzzle_id)
                order.insert(order.index(before), puzzle_id)
                for number, each in enumerate(order, 1):
                    rows.update(db, "puzzles", owner | {"puzzle": each}, number=number)

        self._database.change(change)

    def remove_puzzle(self, set_id: str, puzzle_id: str) -> str:
        """Returns the deletion's id."""
        deletion = Deletion(Deleted.PUZZLE, self._title(set_id))
        where = {"puzzle_set": set_id, "puzzle": puzzle_id}
        self._database.change(lambda db: deletion.take(db, "puzzles", **where))
        return deletion.id

    def _update(self, set_id: str, **values: object) -> None:
        self._database.change(lambda db: rows.update(db, self._TABLE, self._key(set_id), **values))


def add(db: Db, set_id: str, puzzles: PuzzleSet) -> None:
    row = {"puzzle_set": set_id, "title": puzzles.title, "is_received": puzzles.is_received}
    rows.add(db, "puzzle_sets", row)
    for puzzle in puzzles.puzzles:
        _put_puzzle(db, set_id, puzzle)


def _put_puzzle(db: Db, set_id: str, puzzle: SetPuzzle, instead_of: str = "") -> None:
    owner = {"puzzle_set": set_id}
    if not rows.select(db, "puzzle_sets", owner):
        return
    key, size = owner | {"puzzle": puzzle.id}, str(puzzle.position.grid)
    replaced = rows.select(db, "puzzles", owner | {"puzzle": instead_of})
    sql = "SELECT IFNULL(max(number), 0) + 1 AS number FROM puzzles WHERE puzzle_set = ?"
    place, *_ = replaced or rows.select(db, "puzzles", key) or db.execute(sql, [set_id])
    rows.remove(db, "puzzles", owner | {"puzzle": instead_of})
    row = {"number": place["number"], "size": size, "aim": puzzle.aim, "question": puzzle.question}
    rows.put(db, "puzzles", key | row | {"deletion": None})
    boards.write(db, "puzzle", key, puzzle.game)
    answers = ({"line": str(line), "margin": margin} for line, margin in puzzle.margins.items())
    rows.rewrite(db, "puzzle_answers", key, answers)


def _puzzle(db: Db, row: Row) -> tuple[SetPuzzle, bool]:
    """Also says whether all of its answers could be read. A damaged board raises `ValueError`."""
    key = {"puzzle_set": row["puzzle_set"], "puzzle": row["puzzle"]}
    start = boards.read(db, "puzzle", key, row["size"]).start
    stored = rows.select(db, "puzzle_answers", key)
    answers = rows.readable(stored, lambda e: (boards.parse_line(str(e["line"])), e["margin"]))
    margins = dict(each for each in answers if is_possible_answer(start, *each))
    puzzle = SetPuzzle(start, str(row["question"]), Aim(row["aim"]), margins)
    if not margins or puzzle.id != row["puzzle"]:
        raise ValueError(key)
    return puzzle, len(margins) == len(stored)
