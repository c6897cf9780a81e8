"""The board with the value of each line, beside the graph, the moves and the reasons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar

from dotsboxes.i18n import N_, _
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.model.preferences import Preferences
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Box, Line
from dotsboxes.teaching import mistake_words, review_words
from dotsboxes.teaching.voice import sentences
from dotsboxes.ui.board.overlay import Marks, Sign, Worth
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.pages.review.comment import CommentBox
from dotsboxes.ui.pages.review.graph import MarginGraph
from dotsboxes.ui.pages.review.moves import MoveList
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card, Choice, Message, getting_ready
from dotsboxes.ui.widgets.makers import button, holding, label, large_button, row

_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Home: -999,
    Qt.Key.Key_End: 999,
}


class ReviewPage(BoardPage):
    def __init__(
        self,
        look: Look,
        reviewer: Reviewer,
        preferences: Preferences,
        play_on: Callable[[Record], object],
        demonstrate: Callable[[Record, Line, Line | None], object],
    ) -> None:
        super().__init__(reviewer.board, look)
        self._reviewer, self._preferences, self._demonstrate = reviewer, preferences, demonstrate
        self.graph = MarginGraph(reviewer, look)
        self.comment = CommentBox(reviewer, look)
        self._legend = label(style="faint")
        self.card = Card(look, self._legend)
        self._bar = QProgressBar(textVisible=False)
        self._switch = button(
            "", lambda: reviewer.cancel() if reviewer.is_working else reviewer.resume(), "slim"
        )
        self._work = holding(row(self._bar, self._switch))
        self._play_on = large_button(N_("Play on from here"), lambda: play_on(self.board.record))
        steps = large_button("◀", self.undo), large_button("▶", self.redo)
        self._steps = steps
        close = large_button(N_("Close"), reviewer.close)
        buttons = row(*steps, self._play_on, close, spacing=6)
        self.lay_out(
            self.graph, self._work, MoveList(reviewer, look), self.card, self.comment, buttons
        )
        self.refresh_on(self.board.changed, reviewer.changed, preferences.changed)

    @property
    def record(self) -> Record:
        return self.board.whole

    @property
    def can_undo(self) -> bool:
        return self._reviewer.step > 0

    @property
    def can_redo(self) -> bool:
        return self.board.has_later_moves

    def undo(self) -> None:
        self._reviewer.go_to(self._reviewer.step - 1)

    def redo(self) -> None:
        self._reviewer.go_to(self._reviewer.step + 1)

    def steering_keys(self) -> dict[int, Callable[[], object]]:
        reviewer = self._reviewer
        return {key: partial(reviewer.go_to, reviewer.step + far) for key, far in _STEPS.items()}

    def refresh(self) -> None:
        reviewer, record = self._reviewer, self.board.record
        self._work.setVisible(reviewer.review.progress < 1)
        self._bar.setValue(round(100 * reviewer.review.progress))
        self._switch.setText(_("Stop") if reviewer.is_working else _("Go on"))
        for control, name in zip(self._steps, (_("Previous move"), _("Next move")), strict=True):
            control.setAccessibleName(name)
        self._play_on.setEnabled(not record.game.is_over)
        self.card.show_message(self._message())
        legend = _("On each line: the boxes that {name} ends with after drawing it.")
        self._legend.setText(legend.format(name=words.name(record, record.seat_to_move)))
        self._legend.setVisible(bool(values := self._values()))
        played = next(iter(self.board.whole.game.lines[reviewer.step :]), None)
        is_mistake = reviewer.step in reviewer.review.verdicts
        signs: dict[Line | Box, Sign] = {played: Sign.WRONG} if played and is_mistake else {}
        shows_chains = self._preferences.settings.chains
        self.show_marks(Marks(shows_chains, values=values, signs=signs, ringed=played))

    def _values(self) -> dict[Line, tuple[str, Worth]]:
        answer, boxes = self._reviewer.values, len(self.board.game.grid.boxes)
        if not answer:
            return {}
        guesses = {
            line: (f"{(boxes + margin) / 2:.0f}?", Worth.GUESS)
            for line, margin in answer.estimates.items()
        }
        return guesses | {
            line: (
                str((boxes + margin) // 2),
                Worth.BEST if margin == answer.margin else Worth.WORSE,
            )
            for line, margin in answer.values.items()
        }

    def _message(self) -> Message:
        reviewer, whole = self._reviewer, self.board.whole
        review, step, point = reviewer.review, reviewer.step, reviewer.review.turning_point
        if reviewer.is_getting_ready:
            return getting_ready()
        turn = None
        if point is not None and point != step:
            turn = Choice(
                _("Go to move {number}").format(number=point + 1), partial(reviewer.go_to, point)
            )
        if step == len(whole.game.moves):
            is_summed_up = review.progress == 1 and whole.game.moves
            summary = sentences(
                review_words.outlook(whole, review),
                review_words.summary(whole, review) if is_summed_up else "",
            )
            return Message(_("Review"), words.state(whole), summary, turn)
        move, verdict = whole.game.moves[step], review.verdicts.get(step)
        kicker = _("Move {number}: {name}, {line}").format(
            number=step + 1, name=words.name(whole, whole.seats[move.player]), line=move.line
        )
        why = review_words.why(whole, review, step)
        if not verdict:
            return Message(kicker, "", why, is_spoken=True)
        title = mistake_words.title(verdict)
        if step == point and verdict.changes_result:
            title = _("Turning point: {what}").format(what=title.lower())
        show = partial(self._demonstrate, self.board.record, verdict.line, verdict.better)
        return Message(kicker, title, why, Choice(_("Show me"), show), is_spoken=True)
