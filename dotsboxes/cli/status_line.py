"""One line on a terminal that says how long work is getting on. Elsewhere it says nothing."""

import sys
from typing import Self

from dotsboxes.i18n import _


class StatusLine:
    def __init__(self) -> None:
        self.is_seen = bool(sys.stderr and sys.stderr.isatty())
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.show("")

    def show(self, text: str) -> None:
        if self.is_seen:
            print(f"\r{' ' * self._width}\r{text}", end="", file=sys.stderr, flush=True)
            self._width = len(text.encode("gb18030"))  # A Chinese character is two columns wide.

    def getting_ready(self) -> None:
        self.show(_("Getting ready…"))
