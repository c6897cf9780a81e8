"""The window's `--host` and `--join`."""

from __future__ import annotations

import argparse
import contextlib
from typing import TYPE_CHECKING

from dotsboxes.cli.common import CommandError, warn
from dotsboxes.i18n import _

if TYPE_CHECKING:
    from dotsboxes.model.app import AppModel
    from dotsboxes.model.room.connection import RoomConnection
    from dotsboxes.network.protocol.invitation import Invitation


class RoomOptions:
    """Checks `--host` and `--join` before any window opens, and carries them out after."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.failure = ""  # why the room could not be opened
        self._options = options
        self._printed: dict[str, str] = {}
        is_joining = options.join is not None
        given = {"FILE": options.file, "--vs": options.vs, "--size": is_joining and options.size}
        if (options.host or is_joining) and (other := next(filter(given.get, given), None)):
            message = _("{one} cannot be used with {other}.")
            raise CommandError(
                message.format(one="--join" if is_joining else "--host", other=other)
            )
        for option, is_given in (
            ("--port", options.port is not None),
            ("--browsers", options.browsers),
        ):
            if is_given and not options.host:
                raise CommandError(_("{option} goes with --host.").format(option=option))
        self._invitation = _invitation(options.join) if is_joining else None

    def carry_out(self, model: AppModel) -> bool:
        """Says whether the window should stay. A plain start goes back to any room it was in."""
        options = self._options
        is_plain = not (
            options.host or self._invitation or options.file or options.size or options.vs
        )
        if not is_plain:
            model.room_loader.sign_out_left_behind()
        if options.host:
            connection = model.room_loader.rooms.connection
            connection.changed.connect(lambda: self._print_invitation(connection))
            model.room_loader.rooms.host(options.port, options.size)
            if options.browsers:
                connection.let_browsers_in(True)
            self.failure = connection.why_outside
        elif self._invitation:
            connection = model.room_loader.rooms.connection
            connection.ended.connect(
                lambda: warn(connection.why_outside) if connection.why_outside else None
            )
            model.room_loader.rooms.accept(self._invitation)
        elif is_plain:
            model.room_loader.resume()
        return not self.failure

    def _print_invitation(self, connection: RoomConnection) -> None:
        """Prints the invitation and the page's address when each is known, and at any change."""
        invitation = str(next(iter(connection.invitations), ""))
        for name, text in (("invitation", invitation), ("page", connection.page_url)):
            if connection.holds_the_room and text and text != self._printed.get(name):
                self._printed[name] = text
                with contextlib.suppress(OSError):  # Nobody reads it, but the room is open.
                    print(f"{name}: {text}", flush=True)


def _invitation(text: str) -> Invitation:
    from dotsboxes.network.protocol.invitation import Invitation, InvitationError

    try:
        return Invitation.parse(text)
    except InvitationError as error:
        raise CommandError(str(error)) from error
