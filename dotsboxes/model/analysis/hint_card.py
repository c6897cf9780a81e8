"""Puts a hint on the card and on the board, for any activity that has one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dotsboxes.i18n import _, ngettext
from dotsboxes.model.analysis.hinter import Hint, Hinter
from dotsboxes.model.screens.card import CardMessage, Face, Offers, getting_ready
from dotsboxes.model.screens.marks import Marks, names
from dotsboxes.model.screens.pointing import Pointing
from dotsboxes.records.record import Record
from dotsboxes.rules import Line
from dotsboxes.teaching.judging import advice_words
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.sayings import Mood
from dotsboxes.teaching.voice import Voice

Demonstrate = Callable[[Record, Line], object]


def hint_card(hinter: Hinter, offer: Offers, demonstrate: Demonstrate) -> CardMessage | None:
    advice, record = hinter.advice, hinter.board.record
    if hinter.step is Hint.NONE:
        return None
    leave = offer("close-hint", _("Let me try"), hinter.dismiss)
    if advice is None:
        thinking = CardMessage(_("Hint"), _("Let me think…"), face=Face.of_uncle(Mood.THOUGHTFUL))
        return replace(getting_ready() if hinter.is_getting_ready else thinking, secondary=leave)
    if hinter.step is Hint.LINE:
        title = advice_words.title(advice)
        body = advice_words.reason(advice, Voice.to(record, record.game.turn))
        more = offer("show-me", _("Show me"), partial(demonstrate, record, advice.line))
    elif hinter.step is Hint.PLACE:
        title = ngettext("Look at the purple box.", "Look at the purple boxes.", len(advice.place))
        body = advice_words.nudge(advice)
        more = offer("which-line", _("Which line?"), hinter.tell_more)
    else:
        title, body = _("Here is an idea."), advice_words.nudge(advice)
        more = offer("where", _("Where?"), hinter.tell_more)
    return CardMessage(_("Hint"), title, body, more, leave, face=Face.of_uncle(), is_spoken=True)


def with_hint(marks: Marks, hinter: Hinter) -> Marks:
    advice = hinter.advice
    if advice and hinter.step is Hint.PLACE:
        return replace(marks, place=names(advice.place))
    if advice and hinter.step is Hint.LINE:
        dashed = (str(advice.line), hinter.board.record.seat_to_move.colour)
        shows_chains = marks.shows_chains or Concept.CHAIN in hinter.knows()
        return replace(marks, shows_chains=shows_chains, dashed=dashed)
    return marks


def hand_of_hint(hinter: Hinter, card: CardMessage, *, is_beginner: bool) -> Pointing | None:
    """Points at the hint's line. A beginner is also shown the buttons that lead to it."""
    if hinter.advice and hinter.step is Hint.LINE:
        return Pointing.at(hinter.advice.line)
    return Pointing.at_main_button(card) if is_beginner else None
