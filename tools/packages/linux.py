"""The tarball, and the `.deb`."""

import platform
import shutil
import subprocess
import tarfile
from pathlib import Path

from run import step

from dotsboxes import __version__
from dotsboxes.resources import asset
from dotsboxes.system import desktop_entry, libraries, package
from packages import debian_notes, icons
from packages.names import ROOT, STEM, in_dist

_NEEDS = (
    *libraries.debian_packages([*libraries.QT, *libraries.X11, *libraries.WAYLAND]),
    *libraries.debian_packages(libraries.SPEECH),
    *("libstdc++6", "libfreetype6", "libzstd1", "zlib1g", "libssl3"),
    "fonts-noto-cjk | fonts-wqy-microhei | fonts-wqy-zenhei",
)
_CONTROL = """\
Package: dotsboxes
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: libc6 (>= {libc}), {needs}
Recommends: pulseaudio-utils | pipewire-bin | alsa-utils, libcups2, shared-mime-info, xdg-utils, \
ca-certificates, {voice}
Section: education
Priority: optional
Description: join the dots and win the boxes
 Dots and Boxes for children and for experts, in English and Chinese. Play a
 friend or the computer, learn from lessons and puzzles, and review any game.
"""


def make_tarball(frozen: Path) -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    _open_to_all(frozen)
    path = in_dist(f"{STEM}-linux-{platform.machine()}.tar.gz")
    with tarfile.open(path, "w:gz") as archive:
        archive.add(frozen, STEM, filter=anonymous)
    return path


def make_deb(frozen: Path, work: Path) -> Path:
    """Debian's own triggers refresh the menus, icons and file types."""
    root, share = work / "deb", work / "deb/usr/share"
    home = shutil.copytree(frozen, root / "usr/lib/dotsboxes", symlinks=True)
    (home / package.INSTALLED_MARK).touch()
    _with_folder(root / "usr/bin/dotsboxes").symlink_to("../lib/dotsboxes/dotsboxes")
    texts = {
        "applications/dotsboxes.desktop": desktop_entry.menu_entry(["dotsboxes"], "dotsboxes"),
        "mime/packages/dotsboxes.xml": desktop_entry.FILE_TYPE_XML,
        "icons/hicolor/scalable/apps/dotsboxes.svg": asset("icon.svg").read_text("utf-8"),
        "doc/dotsboxes/copyright": (ROOT / "LICENSE").read_text("utf-8")
        + f"\nThe libraries' licences are in /usr/lib/dotsboxes/{package.LICENCES}.\n",
    }
    for name, text in texts.items():
        _with_folder(share / name).write_text(text, "utf-8")
    debian_notes.write_changelog(share / "doc/dotsboxes")
    for size in (48, 256):
        icons.write_icon(
            _with_folder(share / f"icons/hicolor/{size}x{size}/apps/dotsboxes.png"), size
        )
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        version=__version__,
        architecture=architecture,
        maintainer=debian_notes.maintainer(),
        kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        libc=platform.libc_ver()[1],  # What is built here runs on this release and later ones.
        needs=", ".join(_NEEDS),
        voice=", ".join(libraries.VOICE_PACKAGES["apt-get"]),
    )
    _with_folder(root / "DEBIAN/control").write_text(control, "utf-8")
    _open_to_all(root)
    path = in_dist(f"dotsboxes_{__version__}_{architecture}.deb")
    step(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(root), str(path)])
    return path


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _open_to_all(folder: Path) -> None:
    """Whatever the builder's umask was."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.name == package.COMMAND else 0o644)
