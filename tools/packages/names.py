"""What the packages and their parts are called."""

from pathlib import Path

from dotsboxes import __version__

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

TITLE = "Dots and Boxes"
STEM = f"dotsboxes-{__version__}"  # also the one folder inside an archive
LIBRARIES = "dotsboxes-libraries"  # the folder beside the programs
ICON = "dotsboxes.ico"
BANNER = f"{LIBRARIES}/installer.bmp"


def in_dist(name: str) -> Path:
    (ROOT / "dist").mkdir(exist_ok=True)
    return ROOT / "dist" / name
