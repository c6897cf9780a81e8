"""The sentences that every stored file uses when something is wrong with it."""

from pathlib import Path

from dotsboxes.i18n import _


def cannot_save(reason: str) -> str:
    return _("Saving does not work right now, but you can keep playing. {reason}").format(
        reason=reason
    )


def was_set_aside(path: Path, kept: Path) -> str:
    message = _("{name} was damaged. The old file is now at {path}")
    return message.format(name=path.name, path=kept)


def from_newer_version(path: Path) -> str:
    message = _("{name} is from a newer Dots and Boxes, so nothing is saved in it. Please update.")
    return message.format(name=path.name)
