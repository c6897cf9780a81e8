"""What the window remembers between runs, though nobody chose it as a setting."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from dotsboxes.storage.disk import Disk
from dotsboxes.storage.json_file import JsonFile
from dotsboxes.system import folders


@dataclass(frozen=True)
class KeptPlace:
    """How far a class has got in the ready lessons. Plans and their parts count from 1."""

    plan: int = 0
    part: int = 0  # 0 if none is in hand
    begun: tuple[int, ...] = ()
    taught: tuple[int, ...] = ()


@dataclass(frozen=True)
class WindowState:
    geometry: Annotated[str, Meta(pattern="^([0-9a-f]{2})*$")] = ""
    folder: str = ""
    places: dict[str, KeptPlace] = field(default_factory=dict)  # by the class's id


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

    def place_of(self, class_id: str) -> KeptPlace:
        return self._file.load().places.get(class_id, KeptPlace())

    def keep_place(self, class_id: str, place: KeptPlace) -> None:
        self._file.update({"places": self._file.load().places | {class_id: place}})
