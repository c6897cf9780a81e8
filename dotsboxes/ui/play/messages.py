"""What the card says during a game."""

from dotsboxes.i18n import _, ngettext
from dotsboxes.model.table import Table
from dotsboxes.model.toss import Stage
from dotsboxes.records import words
from dotsboxes.records.record import Colour
from dotsboxes.ui.card import Choice, Message
from dotsboxes.ui.play.hands import NAMES


def message_for(table: Table) -> Message:
    game = table.board.game
    if table.toss.stage is not Stage.OFF:
        return _toss(table)
    if game.is_over:
        return _result(table)
    if not game.moves:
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


def _result(table: Table) -> Message:
    record, tally = table.board.record, table.tally()
    rows = []
    if any(tally):
        rows.append(_("Games won so far"))
        rows.append(f"{record.seat(Colour.ORANGE).label}: {tally.wins}")
        rows.append(f"{record.seat(Colour.GREEN).label}: {tally.losses}")
    if tally.draws:
        rows.append(
            ngettext("{count} draw", "{count} draws", tally.draws).format(count=tally.draws)
        )
    rematch = Choice(_("Play again"), table.rematch)
    return Message(_("Game over"), words.state(record), "\n".join(rows), rematch)


def _toss(table: Table) -> Message:
    toss, record = table.toss, table.board.record
    chooser, waiter = (record.seat(colour).label for colour in (toss.chooser, toss.chooser.other))
    go_on = None
    skip: Choice | None = Choice(_("Skip"), toss.end)
    if toss.stage is Stage.CHOOSING:
        title = _("{name}, pick a hand.").format(name=chooser)
        body = _("{name}, look away!").format(name=waiter)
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
