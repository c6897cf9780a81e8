"""Who made the `.deb`, and its changelog."""

import gzip
import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from dotsboxes import __version__
from packages.names import ROOT

_ENTRY = """\
dotsboxes ({version}) unstable; urgency=medium

  * Release {version}. NEWS.gz lists what has changed.

 -- {maintainer}  {date}
"""


def maintainer() -> str:
    """Debian's own two variables name them, or else the last commit does."""
    if (name := os.environ.get("DEBFULLNAME")) and (address := os.environ.get("DEBEMAIL")):
        return f"{name} <{address}>"
    command = ["git", "-C", str(ROOT), "log", "-1", "--format=%aN <%aE>"]
    if shutil.which("git") and (author := subprocess.run(command, capture_output=True).stdout):
        return author.decode().strip()
    sys.exit("The .deb needs a maintainer. Set DEBFULLNAME and DEBEMAIL.")


def write_changelog(folder: Path) -> None:
    date = format_datetime(datetime.now(UTC))
    entry = _ENTRY.format(version=__version__, maintainer=maintainer(), date=date)
    (folder / "changelog.gz").write_bytes(gzip.compress(entry.encode(), mtime=0))
    (folder / "NEWS.gz").write_bytes(gzip.compress((ROOT / "CHANGELOG.md").read_bytes(), mtime=0))
