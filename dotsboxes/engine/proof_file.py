"""Keeps the work of a long proof, to be taken up again. docs/formats.md has the format."""

import io
import json
import zipfile
import zlib
from array import array
from pathlib import Path
from typing import NamedTuple

from dotsboxes.engine.search.proof_table import Entries
from dotsboxes.i18n import _
from dotsboxes.system.files import write_atomically

_KIND, _VERSION = "dotsboxes proof", 1
_FACTS, _ENTRIES = "proof.json", "entries.bin"
_SMALLEST_TABLE = 2**17  # entries
_DAMAGED_ZIP = zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError


class ProofFileError(Exception):
    """The file is not the work of a proof that this release can read."""


class SavedProof(NamedTuple):
    nodes: int  # that were searched so far
    seconds: float
    entries: Entries


def write(file: Path, proof: SavedProof) -> None:
    facts = {
        _KIND: _VERSION,
        "nodes": proof.nodes,
        "seconds": round(proof.seconds, 1),
        "table_size": proof.entries.table_size,
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(_FACTS, json.dumps(facts))
        archive.writestr(_ENTRIES, memoryview(proof.entries.words).cast("B"))
    write_atomically(file, content.getvalue())


def read(file: Path) -> SavedProof:
    """The zip's checksums stand between a damaged file and a false proof."""
    content = io.BytesIO(file.read_bytes())
    try:
        with zipfile.ZipFile(content) as archive:
            facts = json.loads(archive.read(_FACTS))
            if facts[_KIND] > _VERSION:
                raise ProofFileError(_("It was saved by a newer version of this game."))
            entries = Entries(int(facts["table_size"]), array("q", archive.read(_ENTRIES)))
            is_size = entries.table_size >= _SMALLEST_TABLE and entries.table_size.bit_count() == 1
            if not is_size or len(entries.words) % 2:
                raise ValueError(facts)
            return SavedProof(int(facts["nodes"]), float(facts["seconds"]), entries)
    except (*_DAMAGED_ZIP, KeyError, TypeError, ValueError) as error:
        raise ProofFileError(_("It is not a saved proof, or it is damaged.")) from error
