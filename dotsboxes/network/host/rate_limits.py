"""Slows down whoever asks for too much, or guesses at the code."""

import hmac
import math

from dotsboxes.network.protocol.refusals import Reason, RefusalError

# Wrong codes: how many pass at once, and the seconds that each further one has to wait.
_FROM_ONE_GUEST = 5, 10.0
_FROM_ONE_ADDRESS = 50, 10.0  # A whole class may be behind it.
_FROM_ALL = 100, 2.0


class RateLimit:
    """Allows so many at once, and then one in every so many seconds."""

    def __init__(self, at_once: int, seconds: float) -> None:
        self._slack, self._seconds = (at_once - 1) * seconds, seconds
        self._full_at = -math.inf

    def wait(self, now: float) -> float:
        return max(0, self._full_at - self._slack - now)

    def is_full(self, now: float) -> bool:
        return self._full_at <= now

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._seconds

    def take(self, now: float) -> bool:
        """Spends one, if there is one."""
        if self.wait(now):
            return False
        self.spend(now)
        return True


class CodeGuessLimit:
    """While a guest has to wait, the right code is refused too, or waiting would tell.

    A guest can claim to be someone new at every try, so their address has a limit as well.
    """

    def __init__(self) -> None:
        self._limits: dict[tuple[str, ...], RateLimit] = {}

    def check(self, given: str, code: str, address: str, guest: str, now: float) -> None:
        terms = {(): _FROM_ALL, (address,): _FROM_ONE_ADDRESS, (address, guest): _FROM_ONE_GUEST}
        own = {key: self._limits.get(key) or RateLimit(*each) for key, each in terms.items()}
        if seconds := max(each.wait(now) for each in own.values()):
            raise RefusalError(Reason.WAIT, seconds=math.ceil(seconds))
        if not hmac.compare_digest(given, code):
            for each in own.values():
                each.spend(now)
            self._limits = {k: e for k, e in self._limits.items() if not e.is_full(now)} | own
            raise RefusalError(Reason.WRONG_CODE)
