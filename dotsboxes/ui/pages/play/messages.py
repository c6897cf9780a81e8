"""What the card says during a game."""

from dataclasses import replace

from dotsboxes.i18n import _, ngettext
from dotsboxes.model.play.controller import Activity
from dotsboxes.model.play.session import Hold, Session
from dotsboxes.model.play.toss import Stage
from dotsboxes.records import words
from dotsboxes.records.record import Colour
from dotsboxes.ui.pages.hints import hint_message
from dotsboxes.ui.pages.play.coaching import coach_message, suggestion
from dotsboxes.ui.pages.play.hands import NAMES
from dotsboxes.ui.pages.play.parts import PlayParts
from dotsboxes.ui.widgets.card import Choice, Message, getting_ready


def message_for(parts: PlayParts) -> Message:
    session, record = parts.session, parts.session.board.record
    if session.toss.stage is not Stage.OFF:
        return _toss(session)
    if record.is_over and not parts.coach.verdict:
        return _result(parts)
    hint = hint_message(parts.hinter, lambda line: parts.demonstrate(record, line, None))
    if coaching := hint or coach_message(parts):
        return coaching
    if session.activity is Activity.GETTING_READY:
        return getting_ready()
    if not session.people:
        return _watching(session)
    if session.can_finish_early:
        return _decided(parts)
    message = _tip(session)
    if record.game == parts.table.from_file:
        return replace(message, offer=Choice(_("Review"), parts.review))
    if not session.can_undo and not parts.progress.lessons:
        learn = Choice(_("New here? Learn to play"), lambda: parts.learn(None))
        return replace(message, offer=learn)
    return message


def _decided(parts: PlayParts) -> Message:
    record = parts.session.board.record
    leader = max(record.seats, key=lambda seat: record.score(seat.colour))
    title = _("{name} has more than half!").format(name=words.name(record, leader))
    body = _("Nobody can catch up now. You can finish here, or play on.")
    return Message(_("Decided"), title, body, offer=Choice(_("Finish now"), parts.finish))


def _tip(session: Session) -> Message:
    game = session.board.game
    if not session.can_undo:
        return Message(_("How to play"), _("Click between two dots to draw a line."))
    if game.score == game.start.score:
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


def doing(session: Session) -> str | None:
    """What the computer is at, for the scoreboard. Until the toss is decided, nobody is to move."""
    if session.toss.is_undecided:
        return ""
    if session.is_here(session.board.record.seat_to_move):
        return None
    if session.activity is Activity.GETTING_READY:
        return _("Getting ready…")
    is_waiting = session.is_held(Hold.PAUSED) or session.is_held(Hold.ADVICE)
    return _("Waiting") if is_waiting else _("Thinking…")


def _watching(session: Session) -> Message:
    is_paused = session.is_held(Hold.PAUSED)
    switch = Choice(
        _("Go on") if is_paused else _("Pause"), lambda: session.hold(Hold.PAUSED, not is_paused)
    )
    return Message(_("Watch"), _("The computer plays both sides."), secondary=switch)


def _result(parts: PlayParts) -> Message:
    session, table, record = parts.session, parts.table, parts.session.board.record
    why, offer = (session.credit.counts and suggestion(parts)) or ("", None)
    body = "\n".join(filter(None, [why, _tally(parts), _standing_of_game(session)]))
    rematch, review = Choice(_("Play again"), table.rematch), Choice(_("Review"), parts.review)
    return Message(_("Game over"), words.state(record), body, rematch, review, offer=offer)


def _tally(parts: PlayParts) -> str:
    """Of these two, from the record of whichever is one of this computer's players."""
    record = parts.session.board.record
    one, other = sorted(map(record.seat, Colour), key=lambda seat: not seat.profile_id)
    tally = parts.players.tally(one.profile_id, other.occupant) if one.profile_id else None
    if not tally or not any(tally):
        return ""
    wins = {one.colour: tally.wins, other.colour: tally.losses}
    counts = [f"{words.name(record, record.seat(colour))}: {wins[colour]}" for colour in Colour]
    if tally.draws:
        counts.append(
            ngettext("{count} draw", "{count} draws", tally.draws).format(count=tally.draws)
        )
    return f"{_('Games won so far')}\n{'  ·  '.join(counts)}"


def _standing_of_game(session: Session) -> str:
    record, credit = session.board.record, session.credit
    if not any(seat.profile_id for seat in session.people):
        return ""
    if not credit.counts:
        return _("This game is just for practice. It does not count.")
    winner = record.outcome.winner if record.outcome else None
    if winner is not None and record.seats[winner].colour in credit.helped:
        return _("Won with help.")
    return _("Played with a head start.") if record.has_handicap else ""


def _toss(session: Session) -> Message:
    toss, record = session.toss, session.board.record
    chooser, waiter = (record.seat(colour).label for colour in (toss.chooser, toss.chooser.other))
    go_on = None
    skip: Choice | None = Choice(_("Skip"), toss.end)
    if toss.stage is Stage.CHOOSING:
        title = _("{name}, pick a hand.").format(name=chooser)
        is_alone = record.seat(toss.chooser.other).is_computer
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
