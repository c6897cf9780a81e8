"""Finds the files in `assets/`, and the pages of `docs/` that the program shows."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(*parts: str) -> Path:
    return _folder("assets").joinpath(*parts)


def document(name: str) -> Path:
    """Only the pages that pyproject.toml lists are installed."""
    return _folder("docs") / name


def _folder(name: str) -> Path:
    """A wheel has it inside the package, a checkout beside it."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name
