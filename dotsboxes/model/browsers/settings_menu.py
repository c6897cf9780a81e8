"""The choices that stay with a browser: its language, pinyin, reading aloud and sound."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from dotsboxes import i18n
from dotsboxes.i18n import _
from dotsboxes.model.browsers.seat import Seat
from dotsboxes.model.screens.card import Action, Confirmation, Offers
from dotsboxes.model.screens.screen import Choices, Tile
from dotsboxes.network.browsers.messages import Memo
from dotsboxes.teaching.voice import sentences


def settings_choices(memo: Memo, offer: Offers, keep: Callable[[Memo], object]) -> list[Choices]:
    def language(code: str, name: str) -> Tile:
        choose = partial(keep, replace(memo, language=code))
        action = offer(f"language-{code}", name, choose, picture="talk")
        return Tile(action, is_chosen=code == memo.language)

    def switch(name: str, label: str, picture: str) -> Tile:
        is_on = getattr(memo, name)
        action = offer(
            name, label, partial(keep, replace(memo, **{name: not is_on})), picture=picture
        )
        return Tile(action, _("On") if is_on else _("Off"), is_chosen=is_on)

    switches = [
        switch("reads_aloud", _("Always read to me"), "always_read"),
        switch("has_sound", _("Sound"), "speaker"),
    ]
    if i18n.is_chinese():
        switches.append(switch("has_pinyin", _("Pinyin"), "book"))
    languages = tuple(language(*each) for each in i18n.LANGUAGES.items())
    return [Choices("", tuple(switches)), Choices(_("Language"), languages)]


def leaving_action(seat: Seat, offer: Offers, *, is_at_home: bool) -> Action:
    is_pupil = bool(seat.rooms.signed_in.record)
    label = _("Sign out") if is_pupil else _("Leave the room")
    body = _("Then another child can play here.")
    if seat.model.session.is_bound:
        body = _("You give up your game.")
    elif not is_pupil:
        body = _("A guest's stars are not kept.")
    if is_pupil and is_at_home:
        body = sentences(body, _("To come back, you will need a new code from your teacher."))
    yes = offer("leave-now", label, seat.leave, picture="door")
    return Action("leave-room", label, question=Confirmation(label, body, (yes,), _("Stay")))
