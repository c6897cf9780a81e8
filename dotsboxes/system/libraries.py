"""The system libraries that Qt needs on Linux, and how each distribution installs them."""

import ctypes
from collections.abc import Iterable

# Each library's package on Debian and on Arch. Fedora and SUSE find one by the library's name.
QT = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
}
X11 = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
}
SPEECH = {  # The window runs without these.
    "libpulse.so.0": ("libpulse0", "libpulse"),
    "libva.so.2": ("libva2", "libva"),
    "libva-drm.so.2": ("libva-drm2", "libva"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libspeechd.so.2": ("libspeechd2", "libspeechd"),
}
VOICE_PACKAGES = {
    "apt-get": ("speech-dispatcher", "speech-dispatcher-espeak-ng"),
    "dnf": ("speech-dispatcher", "speech-dispatcher-espeak-ng"),
    "zypper": ("speech-dispatcher", "speech-dispatcher-module-espeak"),
    "pacman": ("speech-dispatcher", "espeak-ng"),
}
PLATFORMS = {"xcb": X11, "wayland": WAYLAND}  # by Qt's names for them


def missing(names: Iterable[str]) -> list[str]:
    return [name for name in names if not _loads(name)]


def debian_packages(names: Iterable[str]) -> list[str]:
    return _packages(names, 0)


def install_command(names: list[str]) -> list[str] | None:
    """Returns None where we do not know the package manager."""
    import shutil  # Slow to import, and every start comes through this module.

    by_name = [f"{name}()(64bit)" for name in names]
    commands = (
        ["dnf", "install", "-y", *by_name],
        ["zypper", "install", "-y", *by_name],
        ["pacman", "-S", "--needed", "--noconfirm", *_packages(names, 1)],
        ["apt-get", "install", "-y", *debian_packages(names)],
    )
    found = [command for command in commands if shutil.which(command[0])]
    # Debian can carry the others' tools, and openSUSE has an `apt-get` that is only a wrapper.
    return found[-1 if shutil.which("dpkg") else 0] if found else None


def voice_command() -> list[str] | None:
    """Installs all that speech needs, with a voice for English and one for Mandarin."""
    command = install_command(list(SPEECH))
    return command and [*command, *VOICE_PACKAGES[command[0]]]


def as_typed(command: list[str]) -> str:
    import shlex

    return shlex.join(["sudo", *command])


def _packages(names: Iterable[str], column: int) -> list[str]:
    return list(dict.fromkeys((QT | X11 | WAYLAND | SPEECH)[name][column] for name in names))


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True
