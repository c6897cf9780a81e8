"""The children in browsers who wait for a host to say that they are who they claim to be."""

import secrets
from collections.abc import Callable, Iterable

from dotsboxes.network.host.state import new_id
from dotsboxes.network.protocol.claims import Claim, Claims
from dotsboxes.network.protocol.sign_in import ListedPupil

_NUMBERS = range(10, 100)


class OpenClaims:
    """A claim lasts as long as its browser's link, so none is saved."""

    def __init__(self, tell_hosts: Callable[[Claims], object]) -> None:
        self._tell_hosts = tell_hosts
        self._open: dict[Claim, Callable[[bool], object]] = {}

    @property
    def news(self) -> Claims:
        return Claims(list(self._open))

    def add(self, pupil: ListedPupil, on_decision: Callable[[bool], object]) -> Claim:
        unused = [each for each in _NUMBERS if all(each != old.number for old in self._open)]
        claim = Claim(new_id(), pupil.id, pupil.name, secrets.choice(unused))
        self._open[claim] = on_decision
        self._tell_hosts(self.news)
        return claim

    def withdraw(self, claim: Claim) -> None:
        if self._open.pop(claim, None):
            self._tell_hosts(self.news)

    def decide(self, ids: Iterable[str], *, agrees: bool) -> None:
        wanted = set(ids)
        for claim in [each for each in self._open if each.id in wanted]:
            self._open.pop(claim)(agrees)
        self._tell_hosts(self.news)
