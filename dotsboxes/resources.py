"""Finds the files in `assets/`."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(*parts: str) -> Path:
    """The path of an asset. A wheel has them inside the package, a checkout beside it."""
    folder = _PACKAGE / "assets"
    return (folder if folder.is_dir() else _PACKAGE.parent / "assets").joinpath(*parts)
