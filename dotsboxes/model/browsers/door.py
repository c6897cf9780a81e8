"""What a browser shows until it has a seat."""

from collections.abc import Callable
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.browsers.view import Field, Menu
from dotsboxes.model.screens.card import Action, CardMessage, Face, Offers, Tone
from dotsboxes.model.screens.screen import Choices, Tile
from dotsboxes.network.browsers.messages import MOST_BROWSERS, AsGuest, AsPupil, Door
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.refusals import Reason, explain
from dotsboxes.network.protocol.sign_in import ListedPupil
from dotsboxes.players.profile import LONGEST_NAME, SYMBOLS, symbol_name
from dotsboxes.records.record import Colour
from dotsboxes.storage.pupil_codes import DIGITS
from dotsboxes.teaching.sayings import Mood


class DoorMenus:
    """The room decides who comes in. These only ask it."""

    def __init__(
        self, visit: int, offer: Offers, ask: Callable[[AsGuest | AsPupil], object]
    ) -> None:
        self.typed = ""  # in the field, at the last tap
        self._visit, self._offer, self._ask = visit, offer, ask

    def menu(self, door: Door) -> Menu:
        if door.is_shut:
            return Menu(_shut(door.refusal))
        claimed = next((each for each in door.register.pupils if each.id == door.claimed), None)
        return self._waiting(door, claimed) if claimed else self._names(door)

    def _names(self, door: Door) -> Menu:
        pupils, choices, field = door.register.pupils, [], None
        title, body = _("Who are you?"), _("Tap your name.")
        if pupils:
            choices.append(Choices("", tuple(map(self._pupil, pupils))))
        if door.takes_guests:
            heading = _("Or play as a guest. A guest's stars are not kept.")
            choices.append(Choices(heading if pupils else "", tuple(map(self._guest, SYMBOLS))))
            body = body if pupils else _("Tap a picture, and play. A guest's stars are not kept.")
            field = Field(_("A guest's first name, if you like"), LONGEST_NAME)
        elif not pupils:
            title, body = _("This class has no names yet."), _("Ask your teacher.")
        if door.refusal is Reason.REPLACED:
            body = _("You are now playing somewhere else. To play here, tap your name.")
        elif door.refusal is Reason.NOT_NOW:
            body = _("You were not let in. Was that your own name?")
        card = CardMessage("", title, body, face=Face.of_uncle(Mood.PLEASED), is_spoken=True)
        return Menu(card, tuple(choices), field)

    def _pupil(self, pupil: ListedPupil) -> Tile:
        claim = partial(self._ask, AsPupil(self._visit, pupil.id))
        look = {"picture": pupil.symbol, "colour": _colour(pupil.symbol)}
        return Tile(self._offer(f"pupil-{pupil.id}", pupil.name, claim, **look))

    def _guest(self, symbol: str) -> Tile:
        def come_in() -> None:
            first_name = clean_name(self.typed).partition(" ")[0]
            self._ask(AsGuest(self._visit, first_name or symbol_name(symbol), symbol))

        look = {"picture": symbol, "colour": _colour(symbol)}
        return Tile(self._offer(f"guest-{symbol}", symbol_name(symbol), come_in, **look))

    def _waiting(self, door: Door, pupil: ListedPupil) -> Menu:
        def try_code() -> None:
            if digits := "".join(str(int(each)) for each in self.typed if each.isdecimal()):
                self._ask(AsPupil(self._visit, pupil.id, digits))

        body, field = _("Ask a grown-up at the computer to let you in."), None
        if not door.takes_guests:
            body = _("Wait for your teacher to let you in.")
            use = self._offer("code", _("Go on"), try_code)
            field = Field(_("If you have a code, type it here"), 2 * DIGITS, True, use)
        if door.refusal is Reason.WRONG_CODE:
            body = _("That is not your code, or it has been used. Look at it once more.")
        elif door.refusal:
            body = explain(door.refusal, door.seconds)
        back = self._offer(
            "back", _("That is not me"), partial(self._ask, AsPupil(self._visit, ""))
        )
        card = CardMessage(
            title=_("Hello, {name}!").format(name=pupil.name),
            body=body,
            secondary=back,
            face=Face.of_uncle(Mood.SORRY if door.refusal else Mood.PLEASED),
            tone=Tone.WRONG if door.refusal else Tone.PLAIN,
            is_spoken=True,
        )
        return Menu(card, field=field, big_number=str(door.number))


def _shut(reason: Reason | None) -> CardMessage:
    title, body, again = explain(reason or Reason.CLOSED), "", _("Try again")
    if reason is Reason.FULL:
        body = _("It has room for {count} tablets and phones.").format(count=MOST_BROWSERS)
    elif reason is Reason.NO_HELLO:
        title, body = _("This address does not let you in."), _("Scan the room's QR code again.")
    elif reason is Reason.REPLACED:
        title, again = _("You are now playing somewhere else."), _("Play here")
    retry = Action("try-again", again)
    return CardMessage("", title, body, retry, face=Face.of_uncle(Mood.SORRY), is_spoken=True)


def _colour(symbol: str) -> Colour:
    """It is the one that the teacher's tile has."""
    return Colour.ORANGE if symbol in SYMBOLS[::2] else Colour.GREEN
