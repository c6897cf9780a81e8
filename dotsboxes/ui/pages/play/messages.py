"""What the card says during a game."""

from dataclasses import replace

from dotsboxes.i18n import _, ngettext
from dotsboxes.model.app import AppModel
from dotsboxes.model.board import BoardModel
from dotsboxes.model.play.opponent import Activity
from dotsboxes.model.play.table import Table
from dotsboxes.model.play.toss import Stage
from dotsboxes.records import words
from dotsboxes.records.record import Colour
from dotsboxes.ui.pages.hints import hint_message
from dotsboxes.ui.pages.play.coaching import coach_message, suggestion
from dotsboxes.ui.pages.play.hands import NAMES
from dotsboxes.ui.widgets.card import Choice, Message, getting_ready


def message_for(model: AppModel) -> Message:
    table = model.table
    if table.toss.stage is not Stage.OFF:
        return _toss(table)
    hint = hint_message(model.hinter, lambda line: model.demo.show(table.board.record, line))
    if table.board.game.is_over and not model.coach.verdict:
        return _result(model)
    if coaching := hint or coach_message(model):
        return coaching
    if table.opponent.activity is Activity.GETTING_READY:
        return getting_ready()
    message = _tip(table.board) if table.board.record.has_person else _watching(table)
    if table.board.game == table.opened:
        return replace(message, offer=Choice(_("Review"), lambda: model.reviewer.open()))
    if not table.board.can_undo and not model.progress.lessons:
        return replace(
            message, offer=Choice(_("New here? Learn to play"), lambda: model.course.open())
        )
    return message


def _tip(board: BoardModel) -> Message:
    game = board.game
    if not board.can_undo:
        return Message(_("How to play"), _("Click between two dots to draw a line."))
    if game.score == (0, 0):
        return Message(
            _("How to play"),
            _("Close a box to win it."),
            _("Draw its fourth side and it is yours. Then you go again."),
        )
    return Message(
        _("Tip"),
        _("Watch out for the third side."),
        _("If you draw the third side of a box, the other player can take it."),
    )


def doing(model: AppModel) -> str | None:
    """What the computer is at, for the scoreboard. Until the toss is decided, nobody is to move."""
    table = model.table
    if table.toss.is_undecided:
        return ""
    if not table.board.record.seat_to_move.level:
        return None
    if table.opponent.activity is Activity.GETTING_READY:
        return _("Getting ready…")
    return _("Waiting") if table.is_paused or model.coach.verdict else _("Thinking…")


def _watching(table: Table) -> Message:
    switch = Choice(
        _("Go on") if table.is_paused else _("Pause"), lambda: table.pause(not table.is_paused)
    )
    return Message(_("Watch"), _("The computer plays both sides."), secondary=switch)


def _result(model: AppModel) -> Message:
    table = model.table
    record, tally = table.board.record, table.tally()
    rows = []
    if any(tally):
        rows.append(_("Games won so far"))
        for colour, wins in zip(Colour, (tally.wins, tally.losses), strict=True):
            rows.append(f"{words.name(record, record.seat(colour))}: {wins}")
    if tally.draws:
        rows.append(
            ngettext("{count} draw", "{count} draws", tally.draws).format(count=tally.draws)
        )
    rematch = Choice(_("Play again"), table.rematch)
    review = Choice(_("Review"), lambda: model.reviewer.open())
    why, offer = (record.game != table.opened and suggestion(model)) or ("", None)
    body = "\n".join(filter(None, [why, *rows]))
    return Message(_("Game over"), words.state(record), body, rematch, review, offer=offer)


def _toss(table: Table) -> Message:
    toss, record = table.toss, table.board.record
    chooser, waiter = (record.seat(colour).label for colour in (toss.chooser, toss.chooser.other))
    go_on = None
    skip: Choice | None = Choice(_("Skip"), toss.end)
    if toss.stage is Stage.CHOOSING:
        title = _("{name}, pick a hand.").format(name=chooser)
        is_alone = record.seat(toss.chooser.other).level
        body = (_("{name} has picked.") if is_alone else _("{name}, look away!")).format(
            name=waiter
        )
    elif toss.stage is Stage.HANDING_OVER:
        title = _("{name}, you are next.").format(name=chooser)
        body = _("{name} has picked. It is a secret.").format(name=waiter)
        go_on = Choice(_("Ready"), toss.go_on)
    else:
        body = " · ".join(
            f"{record.seat(colour).label}: {_(NAMES[hand])}" for colour, hand in toss.hands.items()
        )
        if toss.winner is None:
            title, go_on = _("The same! Try again."), Choice(_("Again"), toss.go_on)
        else:
            title, skip = _("{name} starts!").format(name=record.seat(toss.winner).label), None
    return Message(_("Who starts?"), title, body, go_on, skip, is_spoken=True)
