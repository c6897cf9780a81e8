"""Uncle's reasons for the answer to a teacher's question, on her board or on a child's."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _
from dotsboxes.model.analysis.turn_player import TurnPlayer
from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.preferences import Preferences
from dotsboxes.model.screens.card import Action, Offers
from dotsboxes.model.screens.marks import Sign
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Line, Position
from dotsboxes.teaching.course.exercise import SECONDS
from dotsboxes.teaching.judging import mistake_words
from dotsboxes.teaching.judging.analysis import Analyse, consequence, plainest
from dotsboxes.teaching.judging.judge import Verdict, judge, with_beyond
from dotsboxes.teaching.knowledge import Knowledge
from dotsboxes.teaching.puzzles import set_puzzle_words
from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle
from dotsboxes.teaching.voice import Voice, sentences


class _Evidence(NamedTuple):
    plays: dict[Line, list[Line]]  # best play from each line that is explained
    verdict: Verdict | None


class Why(QObject):
    """The right line's reason comes with the question. A wrong line's is worked out here."""

    changed = Signal()

    def __init__(self, board: BoardModel, analyst: Analyst, preferences: Preferences) -> None:
        super().__init__(board)
        self.player = TurnPlayer(board, preferences)
        self.shown: Line | None = None  # the line that is being played out
        self.right: Line | None = None  # None unless there is something to explain
        self.wrong: Line | None = None
        self._board = board
        self._analyst = analyst
        self._before = board.record
        self._puzzle: SetPuzzle | None = None
        self._found = _Evidence({}, None)
        self._task: Task[_Evidence] | None = None
        self.player.changed.connect(self.changed)

    @property
    def signs(self) -> dict[str, Sign]:
        signs = {self.right: Sign.RIGHT, self.wrong: Sign.WRONG}
        return {str(line): e for line, e in signs.items() if line and self.shown in (None, line)}

    def reason(self, *, wrong_first: bool = False) -> str:
        """Gives a paragraph for the right line and one for the wrong, or a turn's caption."""
        record = self._board.record
        if self.shown:
            return sentences(self.player.caption, words.state(record) if record.is_over else "")
        if not (self._puzzle and self.right):
            return _("It is too early in the game to prove which line is best.")
        why_not = ""
        if verdict := self._found.verdict:
            cost = mistake_words.cost(verdict, Voice.to(record, record.game.turn))
            why_not = sentences(_("Why not the crossed line?"), cost)
        why = set_puzzle_words.explanation(self._puzzle, self.right)
        return "\n".join(filter(None, (why_not, why) if wrong_first else (why, why_not)))

    def begin(
        self, before: Record, puzzle: SetPuzzle | None, chosen: list[Line], knows: Knowledge
    ) -> None:
        """It explains the first right line and the first wrong one that were chosen."""
        self.stop()
        self._before, self._puzzle = before, puzzle
        if puzzle:
            position, margins = puzzle.position, puzzle.margins
            best = [line for line in margins if margins[line] == max(margins.values())]
            self.right = next((e for e in chosen if e in margins), plainest(position, best))
            self.wrong = next((each for each in chosen if each not in margins), None)
            work = partial(_find, position, self.right, self.wrong, knows)
            self._task = self._analyst.start(position, work, self._hear)

    def stop(self) -> None:
        self.player.stop()
        if self._task:
            self._task.drop()
        self.shown = self.right = self.wrong = self._puzzle = self._task = None
        self._found = _Evidence({}, None)

    def actions(self, offer: Offers) -> list[Action]:
        if self.shown:
            return [offer("back", _("Back"), self._go_back), *self.player.buttons(offer)]
        ways = (
            ("show-me", _("Play the ticked line"), self.right),
            ("other", _("Play the crossed line"), self.wrong),
        )
        plays = self._found.plays
        return [
            offer(name, label, partial(self._play, line), is_enabled=line in plays)
            for name, label, line in ways
            if line
        ]

    def _hear(self, found: _Evidence) -> None:
        self._found = found
        self.changed.emit()

    def _play(self, line: Line) -> None:
        self.shown = line
        self.player.load(self._before, self._found.plays[line])
        self.player.play_or_pause()

    def _go_back(self) -> None:
        self.shown = None
        self.player.load(self._before, [])


def _find(
    position: Position, right: Line, wrong: Line | None, knows: Knowledge, analyse: Analyse
) -> _Evidence:
    lines = filter(None, (right, wrong))
    plays = {line: [line, *consequence(position.play(line), analyse, SECONDS)] for line in lines}
    verdict = judge(position, wrong, analyse, SECONDS, knows) if wrong else None
    return _Evidence(plays, verdict and with_beyond(verdict, analyse, SECONDS))
