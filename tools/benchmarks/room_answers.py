"""A whole class answers in the same instant, in a teacher's real window, while others play.

Those who answer and those who play are two more processes. All three read one monotonic clock.
"""

import json
import random
import subprocess
import sys
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, QTimer

from benchmarks.teachers_window import figures, teachers_window, until
from dotsboxes.model.club.classes import Tab
from dotsboxes.model.club.today import Today
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.puzzles.class_question import ClassQuestion
from dotsboxes.teaching.puzzles.set_puzzles import Aim
from dotsboxes.ui.pages.classes.today.question import QuestionPanel
from dotsboxes.ui.shell.window import WindowContents

_PLAYERS = 8
_MEANWHILE = 0.1  # seconds from a question's first answer, in which a move counts


class _Painted(QObject):
    """Notes when each answer is first in a frame of the board."""

    def __init__(self, panel: QuestionPanel, today: Today) -> None:
        super().__init__()
        self.at: dict[tuple[str, str], float] = {}
        self._panel, self._today = panel, today
        panel.view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and (asked := self._today.lead.question):
            count = sum(each.pupils for each in self._panel.overlay.marks.tallies.values())
            shown = [(asked.id, pupil) for pupil in list(self._today.replies)[:count]]
            QTimer.singleShot(0, lambda: self._note(shown))  # once the frame is on the screen
        return False

    def _note(self, shown: list[tuple[str, str]]) -> None:
        self.at = dict.fromkeys(shown, perf_counter()) | self.at


def measure(children: int, questions: int) -> str:
    with teachers_window() as contents:
        painted, (answers, moves) = _teach(contents, children, questions)
    firsts = {task: min(e[2] for e in answers if e[0] == task) for task, _pupil, _sent in answers}
    meanwhile = [
        delay
        for sent, delay in moves
        if any(first - delay <= sent <= first + _MEANWHILE for first in firsts.values())
    ]
    shown = [painted[task, pupil] - sent for task, pupil, sent in answers]
    return "\n".join(
        figures(*each)
        for each in (
            (f"answers of {children} children, until painted", shown),
            ("moves among the answers", meanwhile),
            ("moves in all", [delay for _sent, delay in moves]),
        )
    )


def _teach(
    contents: WindowContents, children: int, questions: int
) -> tuple[dict[tuple[str, str], float], list[list]]:  # type: ignore[type-arg]
    model = contents.model
    model.classes.add("Bench")
    model.classes.enrol([f"Child {number}" for number in range(children + _PLAYERS)])
    model.classes.open(Tab.TODAY)
    today, pupils = model.today, [(each.id, each.pictures) for each in model.classes.pupils]
    today.open_room()
    until(lambda: bool(today.rooms and today.rooms.connection.invitations))
    assert today.rooms
    invitation, panel = today.rooms.connection.invitations[0], contents.findChild(QuestionPanel)
    assert panel
    painted = _Painted(panel, today)
    groups = [
        subprocess.Popen(
            [sys.executable, "-m", "benchmarks.room_pupils", job, str(invitation), json.dumps(who)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parent.parent,
        )
        for job, who in (("answer", pupils[:children]), ("play", pupils[children:]))
    ]
    try:
        until(lambda: len(today.present) == len(pupils))
        for number, puzzle in enumerate(random.choices(puzzles(), k=questions), 1):
            game = puzzle.game
            margin = 2 - len(game.grid.boxes) % 2  # Only which lines are right matters here.
            right = {e: margin for e in game.position.open_lines if str(e) in puzzle.solutions}
            today.ask_in_turn([ClassQuestion(game, "", puzzle.id, Aim.WIN, right)])
            until(lambda number=number: len(painted.at) == number * children)  # type: ignore[misc]
            rested = perf_counter() + 2 * _MEANWHILE
            until(lambda rested=rested: perf_counter() > rested)  # type: ignore[misc]
        return painted.at, [json.loads(each.communicate(timeout=20)[0]) for each in groups]
    finally:
        for each in groups:
            each.kill()
