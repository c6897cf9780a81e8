"""What a host is told of the children who wait on tablets, and is offered for them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dotsboxes.i18n import _, ngettext
from dotsboxes.teaching.voice import sentences

if TYPE_CHECKING:  # It loads the network's code, for which the Today tab need not wait.
    from dotsboxes.model.room.claims import WaitingClaims
    from dotsboxes.network.protocol.claims import Claim


class Answer(NamedTuple):
    label: str
    action: Callable[[], object]


class Summary(NamedTuple):
    words: str = ""  # empty if nobody waits
    main: Answer | None = None
    other: Answer | None = None


def public_summary(claims: WaitingClaims) -> Summary:
    """For a projector: it has no name and no number."""
    if not (count := len(claims.all)):
        return Summary()
    words = ngettext(
        "{count} child is waiting on a tablet.", "{count} children are waiting on tablets.", count
    ).format(count=count)
    if not (plain := len(claims.undisputed)):
        return Summary(words)
    label = _("Let {count} of them in").format(count=plain)
    if plain == count:
        label = _("Let them all in") if count > 1 else _("Let in")
    return Summary(words, Answer(label, claims.let_undisputed_in))


def summary(claims: WaitingClaims, show_all: Callable[[], object]) -> Summary:
    plain = claims.undisputed
    if len(claims.all) == len(plain) == 1:
        return Summary(_waiting(plain[0]), *answers(claims, plain[0]))
    words, main, _other = public_summary(claims)
    if disputed := next((each for each in claims.all if each not in plain), None):
        why = _("Check the number for {name}.")
        if claims.is_owner_here(disputed):
            why = _("{name} is here already, but another tablet asks for that name.")
        words = sentences(words, why.format(name=disputed.name))
    return Summary(words, main, Answer(_("See who…"), show_all))


def answers(claims: WaitingClaims, claim: Claim) -> tuple[Answer, Answer]:
    return (
        Answer(_("Let in"), partial(claims.let_in, claim)),
        Answer(_("Refuse"), partial(claims.refuse, claim)),
    )


def doubt(claims: WaitingClaims, claim: Claim) -> str:
    """It is empty if the claim is undisputed."""
    if claims.is_owner_here(claim):
        return _("Here already. Letting this tablet in moves them to it.")
    if len(claims.of(claim.pupil)) > 1:
        return _("Another tablet has this name too. Let one in, and the rest are refused.")
    return ""


def on_a_tile(claims: WaitingClaims, own: list[Claim]) -> tuple[str, str, str]:
    """Returns the number, the few words that fit, and all of them."""
    if why := doubt(claims, own[0]):
        numbers = ", ".join(str(each.number) for each in own)
        return "?", _("Tablet {number}").format(number=numbers), why
    more = sentences(_waiting(own[0]), _("Click to let them in."))
    return str(own[0].number), _("Tablet waits"), more


def _waiting(claim: Claim) -> str:
    message = _("{name} is waiting on tablet {number}.")
    return message.format(name=claim.name, number=claim.number)
