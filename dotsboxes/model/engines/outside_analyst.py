"""What somebody else's UGI program thinks of the position under review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.i18n import _
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.preferences import Preferences
from dotsboxes.records import words
from dotsboxes.rules import Game
from dotsboxes.teaching.voice import sentences

if TYPE_CHECKING:
    from dotsboxes.model.engines.program_thread import ProgramThread
    from dotsboxes.storage.programs import Program

_LINES_SHOWN = 6


class OutsideAnalyst(QObject):
    """Its answers only ever become `text`. The choice of program lasts until the window closes."""

    changed = Signal()

    def __init__(
        self,
        engines: EnginePool,
        reviewer: Reviewer,
        navigation: Navigation,
        preferences: Preferences,
    ) -> None:
        super().__init__()
        self.trouble = ""  # It is not asked again until it is chosen again.
        self._engines = engines
        self._board = reviewer.board
        self._navigation = navigation
        self._preferences = preferences
        self._thread: ProgramThread | None = None
        self._task: Task[EngineAnswer] | None = None
        self._asked: Game | None = None
        self._answer: EngineAnswer | None = None
        reviewer.changed.connect(self._follow)
        navigation.changed.connect(self._follow)

    @property
    def program(self) -> Program | None:
        return self._thread.program if self._thread else None

    @property
    def text(self) -> str:
        if not self.program:
            return ""
        name = self.program.name
        if self.trouble:
            return f"{_('{name} cannot go on.').format(name=name)} {self.trouble}"
        if not self._asked:
            return _("{name} has nothing to say, since the board is full.").format(name=name)
        if not self._answer:
            return _("Asking {name}…").format(name=name)
        heading = _("The opinion of {name}, not checked:").format(name=name)
        return f"{heading}\n{self._opinion(self._answer)}"

    def choose(self, program: Program | None) -> None:
        from dotsboxes.model.engines.program_thread import ProgramThread

        if self._thread:
            self._thread.dismiss()
        self._thread = ProgramThread(self._engines, program) if program else None
        self.trouble, self._asked = "", None
        self._follow()
        self.changed.emit()

    def _follow(self) -> None:
        game = self._board.game
        is_wanted = self._navigation.page is Page.REVIEW and not (game.is_over or self.trouble)
        wanted = game if is_wanted else None
        if self._thread and wanted != self._asked:
            if self._task:
                self._task.drop()
            self._asked, self._answer = wanted, None
            if wanted:
                seconds = self._preferences.settings.thinking_seconds
                self._task = self._thread.ask(wanted, seconds, self._hear, self._fail)
            self.changed.emit()

    def _hear(self, answer: EngineAnswer) -> None:
        self._answer = answer
        self.changed.emit()

    def _fail(self, cause: str) -> None:
        self.trouble = cause
        self.changed.emit()

    def _opinion(self, answer: EngineAnswer) -> str:
        """Its claim of a proof is left out, and so is a figure or a line that cannot be."""
        record = self._board.record
        name, game = words.name(record, record.seat_to_move), record.game
        play = " ".join(map(str, answer.playable_pv(game.position)[:_LINES_SHOWN]))
        parts = [_("Best play: {lines}.").format(lines=play)]
        if answer.margin is not None and abs(answer.margin) <= len(game.grid.boxes):
            margin = f"{answer.margin:+}" if answer.margin else "0"
            parts.append(_("Final margin for {name}: {margin}.").format(name=name, margin=margin))
        if answer.chance is not None and 0 <= answer.chance <= 100:
            parts.append(_("Chance for {name}: {chance}%.").format(name=name, chance=answer.chance))
        return sentences(*parts)
