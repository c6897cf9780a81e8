"""Why a room says no, or cannot be reached. Each end words a reason in its own language."""

from enum import StrEnum, auto

from dotsboxes.i18n import N_, _
from dotsboxes.network.protocol.sign_in import Register


class Reason(StrEnum):
    # After these the room ends the link.
    VERSION = auto()
    NO_HELLO = auto()
    WRONG_CODE = auto()
    WAIT = auto()
    SIGN_IN = auto()
    WRONG_PICTURES = auto()
    FULL = auto()
    CLOSED = auto()
    REMOVED = auto()
    REPLACED = auto()
    TOO_FAST = auto()
    # After these all is as it was.
    BAD_MESSAGE = auto()
    NOT_HOST = auto()
    NOT_FREE = auto()
    NOT_YOUR_GAME = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL_MOVE = auto()
    OUT_OF_DATE = auto()
    NOT_NOW = auto()
    WRONG_HAND = auto()
    # These are never sent. The guest's end finds them out for itself.
    UNREACHABLE = auto()
    NOT_A_ROOM = auto()
    UNTRUSTED = auto()
    ANOTHER_COMPUTER = auto()
    OUTDATED = auto()
    PROXY = auto()
    PROXY_PASSWORD = auto()
    SHUT_OFF = auto()
    NO_BROWSERS = auto()  # Only a browser's page is told it.
    PAUSED = auto()  # It is sent as `not_now` with `is_paused`, which every client can read.

    @property
    def is_final(self) -> bool:
        return self in (Reason.VERSION, Reason.CLOSED, Reason.REMOVED, Reason.REPLACED)


_WORDS = {
    Reason.VERSION: N_("This room has another version of the game. Please update both computers."),
    Reason.NO_HELLO: N_("The room was waiting for a hello."),
    Reason.WRONG_CODE: N_("That is not the code. Look at it once more."),
    Reason.WAIT: N_("There were too many wrong codes. Wait {seconds} s, then try again."),
    Reason.SIGN_IN: N_("Click your name."),
    Reason.WRONG_PICTURES: N_("Those are not your pictures."),
    Reason.FULL: N_("This room is full."),
    Reason.CLOSED: N_("The room is closed."),
    Reason.REMOVED: N_("The host has taken you out of the room."),
    Reason.REPLACED: N_("You are now in this room from another window."),
    Reason.TOO_FAST: N_("That was too much at once for the room."),
    Reason.BAD_MESSAGE: N_("The room could not read a message."),
    Reason.NOT_HOST: N_("Only the host can do that."),
    Reason.NOT_FREE: N_("One of you is playing, or is not here now."),
    Reason.NOT_YOUR_GAME: N_("That is not your game."),
    Reason.NOT_YOUR_TURN: N_("Wait, it is your friend's turn."),
    Reason.ILLEGAL_MOVE: N_("That line cannot be drawn."),
    Reason.OUT_OF_DATE: N_("The game has just changed. Look again."),
    Reason.NOT_NOW: N_("That cannot be done just now."),
    Reason.WRONG_HAND: N_("That is not the hand that was picked."),
    Reason.UNREACHABLE: N_(
        "No room answers there. Check the invitation, and that both computers are on the same"
        " network. A firewall may be in the way."
    ),
    Reason.NOT_A_ROOM: N_("Something answers there, but it is not a Dots and Boxes room."),
    Reason.UNTRUSTED: N_("This computer cannot check that the room is safe, so it stays out."),
    Reason.ANOTHER_COMPUTER: N_(
        "A different computer answers there, so you stay out. Look at the invitation once more."
    ),
    Reason.OUTDATED: N_(
        "That is from an older version of the game. Update the host's computer, and ask for the"
        " new invitation."
    ),
    Reason.PROXY: N_(
        "This computer's web proxy does not let the game through. Ask a grown-up to check its"
        " proxy settings."
    ),
    Reason.PROXY_PASSWORD: N_(
        "This computer's web proxy wants a name and a password. Ask a grown-up to check its"
        " proxy settings."
    ),
    Reason.SHUT_OFF: N_("This computer is set not to play over the network."),
    Reason.NO_BROWSERS: N_("Tablets and phones cannot come in now."),
    Reason.PAUSED: N_(
        "The host's computer cannot save right now. Everyone waits, and the clocks stand still."
    ),
}


class RefusalError(Exception):
    """Nothing has changed. `detail` is for a programmer."""

    def __init__(
        self, reason: Reason, detail: str = "", seconds: int = 0, register: Register | None = None
    ) -> None:
        super().__init__(f"{_WORDS[reason].format(seconds=seconds)} {detail[:300]}".strip())
        self.reason = reason
        self.seconds = seconds
        self.register = register


def explain(reason: Reason, seconds: int = 0) -> str:
    return _(_WORDS[reason]).format(seconds=seconds)
