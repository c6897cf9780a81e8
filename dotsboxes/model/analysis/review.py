"""A review as a screen: of the move on show, or at either end of the whole game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.analysis.review_marks import marks_for
from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.model.learn.lesson_offer import OpenLesson, lesson_offer
from dotsboxes.model.screens.activity import Activity, Viewer
from dotsboxes.model.screens.card import CardMessage, getting_ready
from dotsboxes.model.screens.marks import Marks
from dotsboxes.model.screens.scores import scores
from dotsboxes.model.screens.screen import Screen
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Line, Player
from dotsboxes.teaching.judging.judge import Verdict
from dotsboxes.teaching.review import review_plan, review_words
from dotsboxes.teaching.voice import sentences


class ReviewActivity(Activity):
    """Its scores have the key to the marks as their caption."""

    def __init__(
        self,
        viewer: Viewer,
        reviewer: Reviewer,
        compare: Callable[[Record, Verdict], object],
        play_on: Callable[[Record], object],
        open_lesson: OpenLesson,
    ) -> None:
        super().__init__(viewer, reviewer.board)
        self.reviewer = reviewer
        self._compare = compare
        self._play_on = play_on
        self._open_lesson = open_lesson
        self._shows_all = False
        self._detailed: tuple[Line, ...] | None = None  # the place whose detail was asked for
        reviewer.changed.connect(self.changed)
        viewer.progress.changed.connect(self.changed)

    @property
    def shown(self) -> Record:
        """Returns the game up to the place on show, with the notes on the way to it."""
        tree, path, record = self.reviewer.tree, self.reviewer.path, self.board.record
        for count in range(1, len(path) + 1):
            record = record.with_comment(count, tree.note(path[:count]))
        return record

    def show_all_lines(self, is_wanted: bool) -> None:
        self._shows_all = is_wanted
        self.changed.emit()

    @property
    def shows_coordinates(self) -> bool:
        return True

    def _describe(self) -> Screen:
        reviewer, offer = self.reviewer, self.offer
        chains = self.viewer.preferences.settings.chains
        marks = marks_for(reviewer, shows_chains=chains, shows_all=self._shows_all)
        back, forward = partial(reviewer.go_by, -1), partial(reviewer.go_by, 1)
        play_on = offer("play-on", _("Play from here"), lambda: self._play_on(self.shown))
        buttons = (
            offer("previous", "◀", back, key="Left", description=_("Previous move")),
            offer("next", "▶", forward, key="Right", description=_("Next move"), picture="next"),
            replace(play_on, is_enabled=not self.board.game.is_over),
            offer("leave", _("Close"), reviewer.close),
        )
        undo = offer("undo", _("Undo"), reviewer.bring_back if reviewer.can_bring_back else back)
        commands = (
            replace(undo, is_enabled=reviewer.step > 0 or reviewer.can_bring_back),
            offer(
                "redo", _("Redo"), forward, is_enabled=reviewer.step < len(reviewer.branch.lines)
            ),
        )
        standing = replace(scores(self.board.record), caption=self._key_to(marks))
        return self._compose(marks, standing, self._card(marks), buttons, commands=commands)

    def _card(self, marks: Marks) -> CardMessage:
        reviewer = self.reviewer
        if reviewer.work.is_getting_ready:
            return getting_ready()
        is_at_end = reviewer.path == reviewer.work.review.lines
        if not reviewer.step or (is_at_end and not reviewer.branch.swing(reviewer.step - 1).mark):
            return self._of_the_game()
        return self._of_the_move(marks)

    def _of_the_game(self) -> CardMessage:
        reviewer, jump = self.reviewer, None
        record, review = reviewer.tree.record, reviewer.work.review
        rows = [_("Click any open line to try it. Click a drawn line to go to its move.")]
        if review.lines and review_plan.progress(review) == 1:
            players = (review_words.player_summary(record, review, each) for each in Player)
            rows = [review_words.summary(record, review), *players, *rows]
        step = review.costliest() if review.turning_point is None else review.turning_point
        if step is not None:
            label = _("Go to move {number}").format(number=step + 1)
            jump = self.offer("turning-point", label, partial(reviewer.go_to_step, step + 1))
        title = words.state(record if reviewer.step else self.board.record)
        return CardMessage(_("Review"), title, "\n".join(rows), jump)

    def _of_the_move(self, marks: Marks) -> CardMessage:
        reviewer, record = self.reviewer, self.board.record
        branch, last = reviewer.branch, reviewer.step - 1
        move, title = branch.game.moves[last], review_words.title(branch, last)
        kicker = _("Move {number}: {name}, {line}")
        if reviewer.is_in_variation:
            kicker = _("Trying move {number}: {name}, {line}")
        elif last == branch.turning_point:
            title = _("Turning point: {what}").format(what=title.lower())
        name = words.name(record, record.seats[move.player])
        kicker = kicker.format(number=last + 1, name=name, line=move.line)
        actions = []
        if verdict := branch.verdict(last):
            show = partial(self._compare, record.until(last), verdict)
            actions.append(self.offer("show-me", _("Show me"), show))
        if better := review_words.favourite(branch, last):
            instead = partial(reviewer.try_path, (*reviewer.path[:-1], better))
            actions.append(self.offer("try-better", _("Try {line}").format(line=better), instead))
        first, second, *_rest = [*actions, None, None]
        lacked = verdict.lacked(self.viewer.progress.knows) if verdict else None
        lesson = lesson_offer(self.offer, lacked, self._open_lesson, is_brief=True)
        stripes = review_words.stripes() if marks.undecided else ""
        why = sentences(review_words.why(record, branch, last), stripes)
        card = CardMessage(kicker, title, why, first, second, second_offer=lesson, is_spoken=True)
        if not (detail := review_words.detail(record, branch, last)):
            return card
        if self._detailed == reviewer.path:
            less = self.offer("less", _("Back to the idea"), partial(self._detail, None))
            return replace(card, body=detail, offer=less, second_offer=None)
        more = self.offer("detail", _("Count it out"), partial(self._detail, reviewer.path))
        return replace(card, offer=more)

    def _detail(self, path: tuple[Line, ...] | None) -> None:
        self._detailed = path
        self.changed.emit()

    def _key_to(self, marks: Marks) -> str:
        record, values = self.board.record, marks.values.values()
        position, name = record.game.position, words.name(record, record.seat_to_move)
        nimbers = self.reviewer.branch.findings.nimbers.get(position)
        if self.reviewer.shows_regions and nimbers is not None:
            return review_words.control(record, position, nimbers)
        now = words.score(record)
        if not values:
            is_wanting = self._shows_all and not position.is_over
            return sentences(now, _("No line has a figure yet.")) if is_wanting else now
        key = _("A number is the boxes that {name} ends with after that line.")
        if not all(value.is_proven for value in values):
            key = _("A % is the chance that {name} wins after that line.")
        is_partial = self._shows_all and len(values) < len(position.open_lines)
        rest = _("The others have no figure yet.") if is_partial else ""
        return sentences(now, key.format(name=name), rest)
