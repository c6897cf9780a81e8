"""The macOS application, in a zip."""

import platform
from pathlib import Path

from run import step

from packages.names import STEM, in_dist


def make_zip(application: Path) -> Path:
    """Apple's own tool keeps the links and the signatures."""
    path = in_dist(f"{STEM}-macos-{platform.machine()}.zip")
    step(["ditto", "-c", "-k", "--keepParent", str(application), str(path)])
    return path
