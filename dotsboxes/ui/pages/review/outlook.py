"""How the position on show stands, how the work is going, and the best play from here."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from dotsboxes.i18n import N_, _, ngettext
from dotsboxes.model.analysis.review_work import Proving
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.records.record import MovePath
from dotsboxes.rules import Player
from dotsboxes.teaching.judging.analysis import positions
from dotsboxes.teaching.review import candidates, review_plan, review_words
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, column, holding, label, row, translated_button
from dotsboxes.ui.widgets.move_list import MoveList, Row
from dotsboxes.ui.widgets.wrapping import well_wrapped


class Outlook(QWidget):
    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__()
        self._reviewer = reviewer
        self._standing = label(style="standing")
        self._prove = translated_button(N_("Prove it"), reviewer.work.prove, "slim")
        self._doing = label(style="small", wrap=False)
        self._bar = QProgressBar(textVisible=False)
        self._switch = button("", reviewer.work.stop_or_go_on, "slim")
        doing = column(self._doing, self._bar, spacing=0)
        self._progress = holding(row(doing, self._switch, stretch=[1]))
        policy = self._progress.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the card would jump at every move
        self._progress.setSizePolicy(policy)
        heading = row(self._standing, self._prove, stretch=[1])
        self.setLayout(column(heading, self._progress, spacing=2))

    def refresh(self) -> None:
        reviewer, work = self._reviewer, self._reviewer.work
        standing = reviewer.branch.standing(reviewer.step, Player.FIRST)
        text = review_words.outlook(reviewer.board.record, standing)
        self._standing.setText(well_wrapped(text))
        self._standing.setFixedHeight(2 * self._standing.fontMetrics().lineSpacing())
        self._prove.setEnabled(work.can_prove)
        progress = review_plan.progress(work.review)
        doing = _("Going through the game…") if progress < 1 else _("Looking deeper…")
        if work.proving:
            doing, progress = _proving(work.proving), work.proving.progress
        is_stopped = work.is_stopped and not work.proving
        self._doing.setText(_("Stopped.") if is_stopped else doing)
        self._bar.setValue(round(100 * progress))
        self._bar.setVisible(progress < 1)  # Looking deeper has no end to show.
        self._switch.setText(_("Go on") if is_stopped else _("Stop"))
        self._progress.setVisible(work.is_working or is_stopped)


def _proving(proving: Proving) -> str:
    left = proving.left
    message = ngettext(
        "{count} move to prove, {seconds} s", "{count} moves to prove, {seconds} s", left
    )
    if not left:
        message = _("Proving every line, {seconds} s")
    return message.format(count=left, seconds=proving.seconds)


class BestPlay(QWidget):
    """A click on one of its moves goes there, in a variation."""

    def __init__(self, reviewer: Reviewer, look: Look) -> None:
        super().__init__()
        self._reviewer = reviewer
        self._look = look
        self._title = label(style="small", wrap=False)
        self._step = translated_button(N_("Step"), self.step, "slim")
        self.list = MoveList(look)
        self.list.lay_out_as_text()
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Step does the same for the keyboard.
        self.list.clicked.connect(lambda index: self.step(index.row() + 1))
        self.setLayout(column(row(self._title, None, self._step), self.list, spacing=2))

    @property
    def lines(self) -> MovePath:
        """Where nothing is proven, it lists only the engine's favourite."""
        findings, position = self._reviewer.branch.findings, self._reviewer.board.game.position
        favourite = findings.favourite(position)
        return findings.best_play.get(position) or ((favourite,) if favourite else ())

    def step(self, count: int = 1) -> None:
        if lines := self.lines[:count]:
            self._reviewer.try_path((*self._reviewer.path, *lines))

    def refresh(self) -> None:
        record, lines = self._reviewer.board.record, self.lines
        standing = self._reviewer.branch.findings.standing(record.game.position)
        title = _("A line that wins") if standing.result == 1 else _("The line that looks best")
        if standing.is_exact:
            title = _("One way of best play")
        self._title.setText(title if lines else "")
        self._step.setEnabled(bool(lines))
        movers = (record.seats[each.turn] for each in positions(record.game.position, lines))
        self.list.show_rows(
            [Row(str(line), seat) for line, seat in zip(lines, movers, strict=False)]
        )
        self.list.setFixedHeight(self._look.px(58 if self._look.is_roomy else 36))


class BestLines(QWidget):
    """It takes the place of best play while the analysis deepens."""

    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__()
        self._reviewer = reviewer
        self._title = label(style="small")
        self._rows = [label(style="small") for _each in range(candidates.FEW)]
        self.setLayout(column(self._title, *self._rows, spacing=2))

    def refresh(self) -> None:
        findings, position = self._reviewer.branch.findings, self._reviewer.board.game.position
        self._title.setText(candidates.proven_so_far(findings, position))
        boxes, best = len(position.grid.boxes), candidates.candidates(findings, position)
        texts = (
            f"{rank}. {first}  {candidates.figure(standing, boxes)}\n    {' '.join(map(str, rest))}"
            for rank, ((first, *rest), standing) in enumerate(best, 1)
        )
        for each in self._rows:
            each.setText(next(texts, "\n"))
