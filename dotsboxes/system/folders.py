"""Where things are kept: the platform's usual folders, or all under `DOTSBOXES_HOME`."""

import os
from pathlib import Path


def settings_file() -> Path:
    return _folder("config") / "settings.json"


def games_file() -> Path:
    return _folder("data") / "games.db"


def progress_file() -> Path:
    return _folder("data") / "progress.json"


def locks_folder() -> Path:
    return _folder("data") / "locks"


def cache_folder() -> Path:
    """For the compiled engine. `DOTSBOXES_CACHE` lets several homes share one."""
    return Path(os.environ.get("DOTSBOXES_CACHE") or _folder("cache") / "compiled")


def _folder(kind: str) -> Path:
    if home := os.environ.get("DOTSBOXES_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import PlatformDirs

    folder: Path = getattr(PlatformDirs("dotsboxes", appauthor=False), f"user_{kind}_path")
    return folder
