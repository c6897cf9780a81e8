"""The UGI programs that were added on this computer. No other file ever holds a command."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from dotsboxes.i18n import _
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.json_file import JsonFile
from dotsboxes.system import folders, programs

LONGEST_NAME = 24
OPTIONS_EXAMPLE = "Hash=64; Threads=2"

_Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
_Command = Annotated[tuple[Annotated[str, Meta(pattern=r"^[^\x00]*$")], ...], Meta(min_length=1)]
_Row = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f]+\Z")]


class Program(NamedTuple):
    name: str
    command: tuple[str, ...]  # its file, and then its arguments
    options: tuple[tuple[str, str], ...] = ()  # of UGI: each name and value


class ProgramError(Exception):
    """Says why a program cannot be added."""


@dataclass(frozen=True)
class _Content:
    programs: dict[_Name, _Command] = field(default_factory=dict)
    options: dict[_Name, dict[_Row, _Row | int]] = field(default_factory=dict)


class ProgramsFile:
    """It is read anew each time, so that another window's programs are kept."""

    def __init__(self, disk: Disk) -> None:
        self._file = JsonFile(folders.programs_file(), _Content, disk)

    def all(self) -> list[Program]:
        content = self._file.load()
        return [
            Program(name, command, _pairs(content.options.get(name, {})))
            for name, command in content.programs.items()
        ]

    def add(self, name: str, file: str, arguments: str, options: str = "") -> Program:
        """Starts nothing. With no name, it is called after its file."""
        if not (found := shutil.which(file.strip())):
            raise ProgramError(_("That is not a file that this computer can run."))
        path = Path(found).absolute()
        if path.suffix.lower() in (".bat", ".cmd"):  # Windows would hand these to its shell.
            raise ProgramError(_("Choose the program itself, not a batch file."))
        try:
            command = (str(path), *programs.split(arguments))
        except ValueError as error:
            raise ProgramError(_("A quotation mark in the arguments is not closed.")) from error
        name = " ".join((name.strip() or path.stem).split())[:LONGEST_NAME].strip()
        if any(
            letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in name + "".join(command)
        ):
            raise ProgramError(_("That is not a file that this computer can run."))
        if any(each.name == name for each in self.all()):
            raise ProgramError(_("Another program is called {name}.").format(name=name))
        program = Program(name, command, _read_options(options))
        self._save([*self.all(), program])
        return program

    def remove(self, program: Program) -> None:
        self._save([each for each in self.all() if each != program])

    def _save(self, kept: list[Program]) -> None:
        options = {each.name: dict(each.options) for each in kept if each.options}
        self._file.update({"programs": {e.name: e.command for e in kept}, "options": options})


def _read_options(text: str) -> tuple[tuple[str, str], ...]:
    pairs = (each.partition("=") for each in text.replace("；", ";").split(";") if each.strip())
    options = {" ".join(name.split()): value.strip() for name, _sign, value in pairs}
    if not all(word and word.isprintable() for pair in options.items() for word in pair):
        raise ProgramError(_("Write options like this: {example}").format(example=OPTIONS_EXAMPLE))
    return _pairs(options)


def _pairs(options: Mapping[str, str | int]) -> tuple[tuple[str, str], ...]:
    return tuple((name, str(value)) for name, value in options.items())
