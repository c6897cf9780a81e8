"""What a browser shows until it has a seat."""

from collections.abc import Callable
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.browsers.view import Field, Menu
from dotsboxes.model.screens.card import Action, CardMessage, Face, Offers, Tone
from dotsboxes.model.screens.pictures import symbol_colour
from dotsboxes.model.screens.screen import Choices, Tile
from dotsboxes.network.browsers.messages import MOST_BROWSERS, AsGuest, AsPupil, Came, SignInState
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.refusals import Reason, explain
from dotsboxes.network.protocol.sign_in import ListedPupil
from dotsboxes.players.profile import LONGEST_NAME, SYMBOLS, symbol_name
from dotsboxes.storage.pupil_codes import DIGITS
from dotsboxes.teaching.sayings import Mood


class SignInMenus:
    """The room decides who comes in. These only ask it."""

    def __init__(
        self, came: Came, offer: Offers, ask: Callable[[AsGuest | AsPupil], object]
    ) -> None:
        self.typed = ""  # in the field, at the last tap
        self._link, self._offer, self._ask = came.link, offer, ask
        self._is_at_home = came.is_at_home

    def menu(self, state: SignInState) -> Menu:
        if state.is_last:
            return Menu(_turned_away(state.refusal, is_at_home=self._is_at_home))
        claimed = next((each for each in state.register.pupils if each.id == state.claimed), None)
        return self._waiting(state, claimed) if claimed else self._names(state)

    def _names(self, state: SignInState) -> Menu:
        pupils, choices, field = state.register.pupils, [], None
        title, body = _("Who are you?"), _("Tap your name.")
        if pupils:
            choices.append(Choices("", tuple(map(self._pupil, pupils))))
        if state.takes_guests:
            heading = _("Or play as a guest. A guest's stars are not kept.")
            choices.append(Choices(heading if pupils else "", tuple(map(self._guest, SYMBOLS))))
            body = body if pupils else _("Tap a picture, and play. A guest's stars are not kept.")
            field = Field(_("A guest's first name, if you like"), LONGEST_NAME)
        elif not pupils:
            title, body = _("This class has no names yet."), _("Ask your teacher.")
        if state.refusal is Reason.REPLACED:
            body = _("You are now playing somewhere else. To play here, tap your name.")
        elif state.refusal is Reason.NOT_NOW:
            body = _("You were not let in. Was that your own name?")
        card = CardMessage("", title, body, face=Face.of_uncle(Mood.PLEASED), is_spoken=True)
        return Menu(card, tuple(choices), field)

    def _pupil(self, pupil: ListedPupil) -> Tile:
        claim = partial(self._ask, AsPupil(self._link, pupil.id))
        look = {"picture": pupil.symbol, "colour": symbol_colour(pupil.symbol)}
        return Tile(self._offer(f"pupil-{pupil.id}", pupil.name, claim, **look))

    def _guest(self, symbol: str) -> Tile:
        def come_in() -> None:
            self._ask(AsGuest(self._link, clean_name(self.typed) or symbol_name(symbol), symbol))

        look = {"picture": symbol, "colour": symbol_colour(symbol)}
        return Tile(self._offer(f"guest-{symbol}", symbol_name(symbol), come_in, **look))

    def _waiting(self, state: SignInState, pupil: ListedPupil) -> Menu:
        def try_code() -> None:
            if digits := "".join(str(int(each)) for each in self.typed if each.isdecimal()):
                self._ask(AsPupil(self._link, pupil.id, digits))

        body, field = _("Ask a grown-up at the computer to let you in."), None
        use, number = self._offer("code", _("Go on"), try_code), str(state.number)
        if self._is_at_home and not state.takes_guests:
            other_way = _("No code? Ask your teacher to let in number {number}.")
            body, number = f"{_('Type your code.')}\n{other_way.format(number=number)}", ""
            field = Field(_("Your code"), 2 * DIGITS, True, use)
        elif not state.takes_guests:
            body = _("Wait for your teacher to let you in.")
            field = Field(_("If you have a code, type it here"), 2 * DIGITS, True, use)
        if state.refusal is Reason.WRONG_CODE:
            body = _("That is not your code, or it has been used. Look at it once more.")
        elif state.refusal:
            body = explain(state.refusal, state.seconds)
        back = self._offer("back", _("That is not me"), partial(self._ask, AsPupil(self._link, "")))
        card = CardMessage(
            title=_("Hello, {name}!").format(name=pupil.name),
            body=body,
            secondary=back,
            face=Face.of_uncle(Mood.SORRY if state.refusal else Mood.PLEASED),
            tone=Tone.WRONG if state.refusal else Tone.PLAIN,
            is_spoken=True,
        )
        return Menu(card, field=field, big_number=number)


def _turned_away(reason: Reason | None, *, is_at_home: bool) -> CardMessage:
    title, body, again = explain(reason or Reason.CLOSED), "", _("Try again")
    if reason is Reason.FULL:
        body = _("It has room for {count} tablets and phones.").format(count=MOST_BROWSERS)
    elif reason is Reason.NO_HELLO:
        title, body = _("This address does not let you in."), _("Scan the room's QR code again.")
        if is_at_home:
            body = _("Check every letter of it, or ask your teacher for the new one.")
    elif reason is Reason.REPLACED:
        title, again = _("You are now playing somewhere else."), _("Play here")
    retry = Action("try-again", again)
    return CardMessage("", title, body, retry, face=Face.of_uncle(Mood.SORRY), is_spoken=True)
