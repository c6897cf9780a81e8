"""What the window remembers between runs, though nobody chose it as a setting."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from dotsboxes.storage.disk import Disk
from dotsboxes.storage.json_file import JsonFile
from dotsboxes.system import folders


@dataclass(frozen=True)
class WindowState:
    geometry: Annotated[str, Meta(pattern="^([0-9a-f]{2})*$")] = ""
    folder: str = ""


class WindowStateFile:
    """None of it is anyone's work, so its trouble is not reported."""

    def __init__(self) -> None:
        self._file = JsonFile(folders.window_file(), WindowState, Disk(lambda _text: None))
        state = self._file.load()
        self.geometry = bytes.fromhex(state.geometry)  # its size and place, as Qt saves them
        self.folder = Path(state.folder) if state.folder else None  # last opened or saved in

    def keep_geometry(self, geometry: bytes) -> None:
        self._file.update({"geometry": geometry.hex()})

    def keep_folder(self, folder: Path | None) -> None:
        """A name that is not text, as some on Linux are not, is remembered only for this run."""
        self.folder = folder
        self._file.update({"folder": str(folder or "").encode(errors="replace").decode()})
