"""Finds out whether a folder is on another computer, as a home at school often is."""

import contextlib
import re
import sys
from pathlib import Path

_MOUNTS = Path("/proc/self/mounts")
_NETWORK_SYSTEMS = re.compile(
    r"nfs\d?|cifs|smb\w*|afs|afpfs|webdav|ceph|9p|lustre|davfs|vboxsf"
    r"|fuse\.(sshfs|glusterfs|gvfsd-fuse|rclone)"
)
_DRIVE_REMOTE = 4


def is_on_network(folder: Path) -> bool:
    if sys.platform == "win32":
        import ctypes

        drive = folder.resolve().drive.removeprefix("\\\\?\\")
        is_letter = drive.endswith(":")
        return not is_letter or ctypes.windll.kernel32.GetDriveTypeW(f"{drive}\\") == _DRIVE_REMOTE
    return bool(_NETWORK_SYSTEMS.fullmatch(_file_system(folder.resolve())))


def _file_system(folder: Path) -> str:
    systems, places = _systems_by_place(), map(str, (folder, *folder.parents))
    return next((systems[place] for place in places if place in systems), "")


def _systems_by_place() -> dict[str, str]:
    """Of two mounts at one place, the later hides the earlier."""
    with contextlib.suppress(OSError):
        rows = _MOUNTS.read_text("utf-8", "surrogateescape").splitlines()
        return {_unescape(place): system for _device, place, system, *_ in map(str.split, rows)}
    with contextlib.suppress(OSError):  # macOS has no such file.
        import psutil

        return {each.mountpoint: each.fstype for each in psutil.disk_partitions(all=True)}
    return {}


def _unescape(place: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), place)
