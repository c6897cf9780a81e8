"""What was worked out about each game, so that a second review opens at once.

It can all be worked out again. So a file that is damaged, or cannot be written, is no trouble.
"""

import contextlib
import hashlib
import json
import zlib
from pathlib import Path
from typing import Any

from dotsboxes.records.formats import dab
from dotsboxes.records.record import Record
from dotsboxes.rules import Game
from dotsboxes.system.files import write_atomically

VERSION = 1
MOST_KEPT = 500


class AnalysisStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, game: Game) -> dict[str, Any] | None:
        try:
            kept = json.loads(self.path(game).read_bytes())
            findings: dict[str, Any] = kept["findings"]
            return findings if kept["check"] == _check(findings) else None
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return None

    def keep(self, game: Game, findings: dict[str, Any]) -> None:
        content = json.dumps({"version": VERSION, "check": _check(findings), "findings": findings})
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path(game), content.encode())
            files = sorted(self._folder.glob(f"*.{VERSION}.json"), key=lambda f: f.stat().st_mtime)
            for oldest in files[:-MOST_KEPT]:
                oldest.unlink()

    def forget_since(self, time: float) -> None:
        """Removes what was worked out from then on."""
        for path in self._folder.glob("*.json"):
            with contextlib.suppress(OSError):
                if path.stat().st_mtime >= time - 2:  # Some drives round a file's time.
                    path.unlink()

    def path(self, game: Game) -> Path:
        """The version is in the name too, so that no release writes over another's file."""
        # Stored files are named by this older form of the game's text.
        text = dab.write(Record(game)).replace("dab 2", "dab 1", 1).replace("fish", "star", 1)
        name = hashlib.sha256(text.encode()).hexdigest()[:24]
        return self._folder / f"{name}.{VERSION}.json"


def _check(findings: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(findings).encode())
