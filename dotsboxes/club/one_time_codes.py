"""Codes that have just been made for some pupils, and what a teacher is told of them."""

from datetime import date
from typing import NamedTuple

from dotsboxes.club.register import Pupil
from dotsboxes.i18n import _

DAYS = 14


class OneTimeCodes(NamedTuple):
    by_pupil: dict[Pupil, str]
    expires: float

    @property
    def expiry(self) -> str:
        day = date.fromtimestamp(self.expires).isoformat()
        return _("Works once. Expires on {day}.").format(day=day)

    def spaced(self, pupil: Pupil) -> str:
        """A child may type it with the space or without."""
        code = self.by_pupil[pupil]
        return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


def purpose() -> str:
    message = _(
        "With a code, a pupil on a tablet or phone gets into the class's room without waiting for"
        " you. It works once, and for {days} days. A new code ends the pupil's old one."
    )
    return message.format(days=DAYS)


def how_to_use() -> str:
    return _("Open the room on a tablet or phone, tap your name, and type this code.")
