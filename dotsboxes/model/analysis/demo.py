"""“Show me”: plays a line out on a board of its own, so the real game is never touched."""

from functools import partial

from dotsboxes.i18n import N_, _
from dotsboxes.model.analysis.turn_player import TurnPlayer
from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.activity import Activity, Viewer
from dotsboxes.model.screens.card import (
    CardMessage,
    Face,
)
from dotsboxes.model.screens.marks import (
    Marks,
    Sign,
)
from dotsboxes.model.screens.scores import scores
from dotsboxes.model.screens.screen import Screen
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.judging.analysis import consequence
from dotsboxes.teaching.judging.judge import Verdict
from dotsboxes.teaching.voice import sentences

_SECONDS = 1.0  # for each line


class DemoActivity(Activity):
    """Draws a line, and then best play after it, a turn at a time."""

    def __init__(self, viewer: Viewer, analyst: Analyst) -> None:
        super().__init__(viewer, BoardModel(Record(Game.new("3x3"))))
        self.board.lock(N_("Just watch for now. Then press Back."))
        self.before = self.board.record
        self.line = self.board.game.grid.lines[0]
        self.other_line: Line | None = None  # to compare it with
        self.player = TurnPlayer(self.board, viewer.preferences)
        self._known: dict[Line, tuple[Line, ...]] = {}  # how each of the two goes on
        self._analyst = analyst
        self._task: Task[list[Line]] | None = None
        self.player.changed.connect(self.changed)
        self.board.changed.connect(self.changed)
        viewer.navigation.on_leaving(Page.DEMO, self._stop)

    def show(self, before: Record, line: Line) -> None:
        self._known = {}
        self._show(before, line, None)

    def compare(self, before: Record, verdict: Verdict) -> None:
        """Plays out a mistake and the better line, each just as the verdict's words say."""
        found = verdict.contrast
        self._known = {p.lines[0]: p.lines for p in (found.worse, found.better)} if found else {}
        self._show(before, verdict.line, verdict.better)

    def _describe(self) -> Screen:
        player, record, other = self.player, self.board.record, None
        has_names = self.shows_coordinates
        if self.other_line:
            swap = partial(self._show, self.before, self.other_line, self.line)
            named = _("Show {line}").format(line=self.other_line)
            other = self.offer("other", named if has_names else _("Show the other line"), swap)
        turn = _("Turn {turn} of {turns}").format(turn=player.turn, turns=len(player.turns))
        body = sentences(player.caption, words.state(record) if record.game.is_over else "")
        named = _("What happens after {line}").format(line=self.line)
        card = CardMessage(
            turn if player.turn else _("Just watch"),
            named if has_names else _("What does this line do?"),
            body or _("Your game is not changed."),
            self.offer("back", _("Back"), self.viewer.navigation.go_back, key="Escape"),
            other,
            face=Face.of_uncle(),
            is_spoken=True,
        )
        chains = self.viewer.preferences.settings.chains
        is_marked = player.turn <= 1 or not has_names
        marks = Marks(chains, signs={str(self.line): Sign.ASKED} if is_marked else {})
        standing = scores(record, counts_safe_lines=chains)
        return self._compose(marks, standing, card, player.buttons(self.offer))

    def _show(self, before: Record, line: Line, other_line: Line | None) -> None:
        self._stop()
        self.before, self.line, self.other_line = before, line, other_line
        self.player.load(before, [])
        position = before.game.position
        if line in self._known:
            self._play(list(self._known[line]))
        else:
            self._task = self._analyst.start_at_once(
                position,
                lambda analyse: [line, *consequence(position.play(line), analyse, _SECONDS)],
                self._play,
                lambda: self._play([line]),
            )
        self.viewer.navigation.go(Page.DEMO)

    def _play(self, lines: list[Line]) -> None:
        self.player.load(self.before, lines)
        self.player.play_or_pause()

    def _stop(self) -> None:
        self.player.stop()
        if self._task:
            self._task.drop()
