"""Makes up a class and its work."""

import time
from random import Random

from dotsboxes.club.register import Newcomer
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.progress import Kind
from dotsboxes.players.result import Result
from dotsboxes.players.tries import Try, TryEnding
from dotsboxes.rules import Line
from dotsboxes.rules.ending import Ending
from dotsboxes.storage import progress, results, stars, tries
from dotsboxes.storage.sqlite import Db
from dotsboxes.storage.store import Store
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.course.steps import DrawStep
from dotsboxes.teaching.puzzles.built_in import puzzles

TRIES, GAMES = 1_000, 120  # of each pupil in a year: 25 and 3 a week, for 40 weeks
_YEAR = 365 * 24 * 3600

_Item = tuple[Kind, str, list[Line]]  # with its wrong lines


def fill(store: Store, names: list[str], years: float) -> str:
    """Returns the class's id. However much work there is, it all falls in the last year."""
    class_id, dice, items = store.classes.add("Friday club"), Random(1), _items()
    pupils = store.classes.enrol(class_id, [Newcomer(name, name) for name in names]) or []
    store.database.change_each(pupils, lambda db, pupil: _work(db, pupil, years, items, dice))
    return class_id


def _items() -> list[_Item]:
    found: list[_Item] = []
    for lesson in course():
        for step in lesson.steps:
            if isinstance(step.task, DrawStep):
                wrong = [e for e in step.game.position.open_lines if e != step.task.line]
                found.append((Kind.STEP, step.id, wrong[:3]))
        for puzzle in (each for each in puzzles() if each.lesson is lesson):
            wrong = [e for e in puzzle.game.position.open_lines if str(e) not in puzzle.solutions]
            found.append((Kind.PUZZLE, puzzle.id, wrong[:3]))
    return found


def _work(db: Db, pupil: str, years: float, items: list[_Item], dice: Random) -> None:
    began, skill, place = time.time() - _YEAR, dice.uniform(0.45, 0.85), 0
    count, games = round(TRIES * years), round(GAMES * years)
    for number in range(count):
        kind, item, wrong = items[place % len(items)]
        made = Try(f"t{number:08}", began + _YEAR * number / count, item, TryEnding.RIGHT)
        if wrong and dice.random() > skill:
            made = made._replace(ending=TryEnding.WRONG, wrong_line=dice.choice(wrong[:1] + wrong))
            progress.tick(db, pupil, Kind.MISSED, item)
            place += dice.random() < 0.05
        else:
            progress.tick(db, pupil, kind, item)
            progress.tick(db, pupil, Kind.CLEAN, item)
            place += 1
        tries.add(db, pupil, made)
    for lesson in course()[: round(len(course()) * skill)]:
        progress.tick(db, pupil, Kind.LESSON, lesson.id)
    for number in range(games):
        rival, points = Occupant(level=dice.randint(1, 3)), float(dice.random() < skill)
        played = began + _YEAR * number / games
        result = Result(f"g{number}", played, "6x6", rival, "", None, points, Ending.BOARD, False)
        results.record(db, pupil, result)
    stars.award(db, pupil)
