"""Puts rock-paper-scissors on the screen."""

from functools import partial

from dotsboxes.i18n import N_, _, is_chinese
from dotsboxes.model.play.session import Session
from dotsboxes.model.play.toss import Stage, Toss
from dotsboxes.model.screens.card import CardMessage, Face, Offers
from dotsboxes.model.screens.screen import TossState
from dotsboxes.records.hands import Hand
from dotsboxes.teaching.sayings import Mood

_NAMES = {Hand.ROCK: N_("Rock"), Hand.PAPER: N_("Paper"), Hand.SCISSORS: N_("Scissors")}


def toss_state(toss: Toss, offer: Offers) -> TossState | None:
    """The hands come in the order in which children chant them in their language."""
    if toss.stage is Stage.OFF:
        return None
    order = (Hand.ROCK, Hand.SCISSORS, Hand.PAPER) if is_chinese() else tuple(Hand)
    choices = tuple(
        offer(hand.value, _(_NAMES[hand]), partial(toss.choose, hand), key=str(place))
        for place, hand in enumerate(order if toss.stage is Stage.CHOOSING else (), 1)
    )
    return TossState(toss.chooser, choices, toss.hands, toss.winner)


def toss_card(session: Session, offer: Offers) -> CardMessage:
    toss, record = session.toss, session.board.record
    chooser, waiter = (record.seat(colour).label for colour in (toss.chooser, toss.chooser.other))
    go_on, face = None, Face.of_uncle()
    skip = None if session.remote else offer("skip-toss", _("Skip"), toss.end)
    if toss.stage is Stage.CHOOSING:
        title = _("{name}, pick a hand.").format(name=chooser)
        is_alone = record.seat(toss.chooser.other).is_computer
        body = _("{name} has picked.") if is_alone else _("{name}, look away!")
        body = (_("{name} cannot see it.") if session.remote else body).format(name=waiter)
    elif toss.stage is Stage.WAITING:
        title, body = _("You have picked."), _("Waiting for {name}…").format(name=waiter)
    elif toss.stage is Stage.HANDING_OVER:
        title = _("{name}, you are next.").format(name=chooser)
        body = _("{name} has picked. It is a secret.").format(name=waiter)
        go_on = offer("ready", _("Ready"), toss.go_on)
    else:
        body = " · ".join(
            f"{record.seat(colour).label}: {_(_NAMES[hand])}" for colour, hand in toss.hands.items()
        )
        face = Face.of_uncle(Mood.PLEASED if toss.winner else Mood.SURPRISED)
        if toss.winner is None:
            title, go_on = _("The same! Try again."), offer("toss-again", _("Again"), toss.go_on)
        else:
            title, skip = _("{name} starts!").format(name=record.seat(toss.winner).label), None
    return CardMessage(_("Who starts?"), title, body, go_on, skip, face=face, is_spoken=True)
