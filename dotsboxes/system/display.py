"""Checks that a window can open. Qt would abort the process, past any `except`."""

import ctypes
import os
import sys

from dotsboxes.i18n import _

# The system libraries that Qt's wheels need on Linux, and the Debian package of each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def obstacle() -> str | None:
    """A sentence on why no window can open here, or None if one can."""
    if sys.platform != "linux":
        return None
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    uses_x11 = platform == "xcb"
    no_screen = _("There is no screen to open the window on. Start the game from a desktop.")
    if uses_x11 and not os.environ.get("DISPLAY"):
        return no_screen
    if missing := missing_libraries(QT_LIBRARIES | X11_LIBRARIES if uses_x11 else QT_LIBRARIES):
        message = _("The window needs some system libraries. Install them with: {command}")
        return message.format(command="sudo " + " ".join(install_command(missing)))
    return no_screen if uses_x11 and not _x_server_answers() else None


def missing_libraries(packages: dict[str, str]) -> dict[str, str]:
    return {library: package for library, package in packages.items() if not _loads(library)}


def install_command(packages: dict[str, str]) -> list[str]:
    """Fedora and SUSE install a library by its file name; Debian needs the package's."""
    import shutil  # Slow to import, and every start comes through this module.

    if not shutil.which("apt-get"):
        for manager in ("dnf", "zypper"):
            if shutil.which(manager):
                return [manager, "install", "-y", *(f"{name}()(64bit)" for name in packages)]
    return ["apt-get", "install", "-y", *packages.values()]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open: an X server resets itself when its last client leaves.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
