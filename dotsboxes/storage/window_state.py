"""What the window remembers between runs, though nobody chose it as a setting."""

import re
from pathlib import Path

from dotsboxes.storage import Report
from dotsboxes.storage.json_file import Checks, JsonFile, is_text

_CHECKS: Checks = {
    "geometry": lambda value: is_text(value) and bool(re.fullmatch("([0-9a-f]{2})*", value)),
    "folder": is_text,
}


class WindowStateFile(JsonFile):
    def __init__(self, path: Path, report: Report) -> None:
        super().__init__(path, _CHECKS, report)

    @property
    def geometry(self) -> bytes:
        """The window's size and place, as Qt saves them."""
        return bytes.fromhex(self.load().get("geometry", ""))

    @property
    def folder(self) -> Path | None:
        """Where a file was last opened or saved."""
        name = (self.load() | self._unsaved).get("folder")
        return Path(name) if name else None

    def keep_geometry(self, geometry: bytes) -> None:
        self.update({"geometry": geometry.hex()})

    def keep_folder(self, folder: Path) -> None:
        self.update({"folder": str(folder)})
