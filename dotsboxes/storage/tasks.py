"""What a teacher has asked or sent in her class's room. It stays when the room has closed."""

import msgspec

from dotsboxes.club.tasks import ClassTask, GivenTask, Part, Problem, TaskKind
from dotsboxes.players.tries import Try
from dotsboxes.storage import boards, players, rows, tries
from dotsboxes.storage.sqlite import Db, Row
from dotsboxes.teaching.puzzles.set_puzzles import Aim


def add(db: Db, class_id: str, room: str, given: GivenTask) -> None:
    """A class that has been erased meanwhile gets nothing."""
    task = given.task
    if not rows.one(db, "classes", {"class": class_id}):
        return
    key = {"class": class_id, "task": task.id}
    row = {"kind": task.kind, "title": task.title, "lesson": task.lesson, "given": given.given}
    rows.add(db, "tasks", key | row | {"room": room, "is_explained": False})
    for number, each in enumerate(task.problems):
        owner = key | {"problem": f"{number:03}"}
        row = {"item": each.item, "size": each.size, "aim": each.aim, "question": each.question}
        rows.add(db, "task_problems", owner | row)
        if each.size:
            boards.write(db, "task", owner, each.game())
        for line, margin in each.margins.items():
            rows.add(db, "task_answers", owner | {"line": line, "margin": margin})
    for pupil, part in given.parts.items():
        put_part(db, task.id, pupil, part)


def put_part(db: Db, task: str, pupil: str, part: Part) -> bool:
    """Says whether it could. A pupil who has been erased gets nothing."""
    if is_there := players.is_stored(db, pupil):
        rows.put(db, "task_parts", {"player": pupil, "task": task} | msgspec.structs.asdict(part))
    return is_there


def explain(db: Db, task: str) -> None:
    rows.update(db, "tasks", {"task": task}, is_explained=True)


def withdraw(db: Db, task: str) -> None:
    rows.update(db, "tasks", {"task": task}, room=None)


def current_in(db: Db, room: str) -> list[GivenTask]:
    """The oldest comes first."""
    return _listed(db, rows.select(db, "tasks", {"room": room}, "given"))


def work_of(db: Db, class_id: str, most: int) -> list[GivenTask]:
    """Returns the lessons and puzzles that were sent last, the latest first."""
    sql = "SELECT * FROM tasks WHERE class = ? AND kind != ? ORDER BY given DESC LIMIT ?"
    return _listed(db, db.execute(sql, [class_id, TaskKind.QUESTION, most]).fetchall())


def latest_problem(db: Db, item: str) -> Problem | None:
    """Finds the position of the teacher's own that was last asked or sent under this id."""
    sql = "SELECT * FROM task_problems WHERE item = ? AND size != '' ORDER BY task DESC LIMIT 1"
    return next(iter(rows.readable(db.execute(sql, [item]), lambda row: _problem(db, row))), None)


def last_tried(db: Db, pupil: str, items: list[str]) -> float:
    return max((each.tried for each in tries_at(db, pupil, items)), default=0)


def tries_at(db: Db, pupil: str, items: list[str]) -> list[Try]:
    return [each for item in items for each in tries.tries_at(db, pupil, item)]


def _listed(db: Db, found: list[Row]) -> list[GivenTask]:
    return rows.readable(found, lambda row: _given(db, row))


def _given(db: Db, row: Row) -> GivenTask:
    key = {"class": row["class"], "task": row["task"]}
    problems = tuple(_problem(db, e) for e in rows.select(db, "task_problems", key, "problem"))
    task = ClassTask(row["task"], TaskKind(row["kind"]), str(row["title"]), row["lesson"], problems)
    parts = {
        each["player"]: msgspec.convert(dict(each), Part)
        for each in rows.select(db, "task_parts", {"task": row["task"]})
    }
    return GivenTask(task, float(row["given"]), parts, bool(row["is_explained"]))


def _problem(db: Db, row: Row) -> Problem:
    if not row["size"]:
        return Problem(str(row["item"]))
    key = {column: row[column] for column in ("class", "task", "problem")}
    answers = rows.select(db, "task_answers", key)
    margins = {boards.parse_line(str(each["line"])): each["margin"] for each in answers}
    game, aim = boards.read(db, "task", key, row["size"]), row["aim"] and Aim(row["aim"])
    return Problem.of(str(row["item"]), game, str(row["question"]), aim, margins)
