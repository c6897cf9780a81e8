"""Checks that a window can open. Qt would abort the process, past any `except`."""

import ctypes
import os
import sys

from dotsboxes.i18n import _
from dotsboxes.system import libraries, processor

OLDEST_WINDOWS_BUILD = 17763  # Windows 10, version 1809


def obstacle() -> str | None:
    """Says why no window can open here. If one can, it tells Qt which screen to use."""
    if sys.platform == "win32" and sys.getwindowsversion().build < OLDEST_WINDOWS_BUILD:
        return _("The game needs Windows 10, version 1809, or later. Update Windows first.")
    if sys.platform != "linux":
        return None
    if processor.is_too_old():  # Only Linux's Qt needs more.
        return _(processor.TOO_OLD)
    has_wayland = bool(os.environ.get("WAYLAND_DISPLAY") or os.environ.get("WAYLAND_SOCKET"))
    wishes = os.environ.get("QT_QPA_PLATFORM") or ("wayland;xcb" if has_wayland else "xcb")
    missing: list[str] = []
    for platform in wishes.split(";"):
        kind = platform.partition(":")[0].partition("-")[0].lower()
        if kind == "xcb" and not os.environ.get("DISPLAY"):
            continue
        if kind == "wayland" and not _wayland_answers():
            continue
        if lacking := libraries.missing([*libraries.QT, *libraries.PLATFORMS.get(kind, ())]):
            missing = missing or lacking
        elif kind != "xcb" or _x_server_answers():
            os.environ["QT_QPA_PLATFORM"] = platform
            return None
    return _how_to_install(missing) if missing else _no_screen()


def _no_screen() -> str:
    return _("There is no screen to open the window on. Start the game from a desktop.")


def _how_to_install(missing: list[str]) -> str:
    if command := libraries.install_command(missing):
        message = _("The window needs some system libraries. Install them with: {command}")
        return message.format(command=libraries.as_typed(command))
    message = _("The window needs these system libraries: {names}")
    return message.format(names=", ".join(missing))


def _wayland_answers() -> bool:
    """A desktop that has ended may leave its variable behind, and even its socket."""
    if os.environ.get("WAYLAND_SOCKET"):
        return True
    import socket

    folder, name = os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY")
    with socket.socket(socket.AF_UNIX) as connection:
        try:
            connection.connect(os.path.join(folder, name or "wayland-0"))  # noqa: PTH118
        except OSError:
            return False
    return True


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open: an X server resets itself when its last client leaves.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
