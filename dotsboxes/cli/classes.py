"""Lists the classes with what each pupil has done, adds a list of pupils, or makes their codes."""

import argparse
import contextlib
import json
from pathlib import Path

from dotsboxes.cli.class_codes import print_new_codes
from dotsboxes.cli.common import CommandError, warn
from dotsboxes.cli.stored import opened_store
from dotsboxes.club.class_lists.reading import ClassList, read_file
from dotsboxes.club.register import Newcomer, SchoolClass, no_room, tidy_title
from dotsboxes.i18n import _
from dotsboxes.players.profile import is_same_name
from dotsboxes.players.progress import Kind
from dotsboxes.records.formats.text import RecordError
from dotsboxes.records.words import printable
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
from dotsboxes.system.files import cannot_open


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead")
    actions = parser.add_subparsers(dest="action")
    adding = actions.add_parser("add", help="add a list of pupils")
    adding.add_argument("name", metavar="NAME", help="of the class, which is made if it is new")
    adding.add_argument("file", metavar="FILE", type=Path, help="text, CSV or .xlsx")
    adding.add_argument("--sheet", help="of a workbook that has several lists")
    codes = actions.add_parser("codes", help="make codes that let pupils' tablets in once")
    codes.add_argument("name", metavar="NAME", help="of the class, whose old codes then end")
    codes.add_argument("--pupil", metavar="NAME", help="who alone gets a new code")
    codes.add_argument(
        "--json", action="store_true", default=argparse.SUPPRESS, help="print JSON instead"
    )


def run(options: argparse.Namespace) -> None:
    if options.action == "add":
        _add(tidy_title(options.name), options.file, options.sheet)
    elif options.action == "codes":
        print_new_codes(options.name, options.pupil, as_json=options.json)
    else:
        _list(as_json=options.json)


def _list(*, as_json: bool) -> None:
    with opened_store() as store:
        classes = (
            list(filter(None, map(store.classes.get, store.classes.titles()))) if store else []
        )
        if as_json:
            print(json.dumps([_facts(store, each) for each in classes if store]))
        elif store and classes:
            print("\n\n".join(_text(store, each) for each in classes))


def _add(title: str, path: Path, sheet: str | None) -> None:
    if not title:
        raise CommandError(_("The class needs a name."))
    names, troubles = _names_in(path, sheet, title), list[str]()
    with contextlib.closing(Store(Disk(troubles.append))) as store:
        classes = store.classes
        class_id = classes.called(title) or classes.add(title)
        added = classes.enrol(class_id, [Newcomer(name, name) for name in names])
        if store.database.disk.has_unsaved:
            raise CommandError(
                troubles[-1] if troubles else _("The disk may be full or read-only.")
            )
        for trouble in troubles:
            warn(trouble)
        if added is None or not (now := classes.get(class_id)):
            raise CommandError(no_room())
    for pupil in (each for each in now.pupils if each.id in added):
        print(pupil.full_label)
    summary = _("Added: {added}. Already in the class: {known}.")
    print(summary.format(added=len(added), known=len(names) - len(added)))


def _names_in(path: Path, sheet: str | None, title: str) -> list[str]:
    try:
        return _chosen(read_file(path), sheet, title).checked_names()
    except RecordError as error:
        raise CommandError(cannot_open(path.name, error)) from error


def _chosen(lists: list[ClassList], sheet: str | None, title: str) -> ClassList:
    """Of several sheets it takes the one asked for, or the one called after the class."""
    called = [each for each in lists if is_same_name(each.title, sheet or title)]
    titles = ", ".join(each.title for each in lists)
    if sheet and not called:
        raise CommandError(_("No sheet called “{sheet}” has names.").format(sheet=sheet))
    if len(lists) > 1 and not called:
        warn(
            _(
                "These sheets have names: {sheets}. The first was read; --sheet picks another."
            ).format(sheets=titles)
        )
    return (called or lists)[0]


def _facts(store: Store, school_class: SchoolClass) -> dict[str, object]:
    def facts(is_archived: bool) -> list[dict[str, object]]:
        pupils = school_class.archived if is_archived else school_class.pupils
        return [
            {
                "id": pupil.id,
                "name": pupil.name,
                "label": pupil.label,
                "lessons": sorted(ticks[Kind.LESSON]),
                "puzzles": sorted(ticks[Kind.PUZZLE]),
            }
            for pupil in pupils
            for ticks in [store.progress.ticks(pupil.id)]
        ]

    about = {"id": school_class.id, "name": school_class.title}
    return {**about, "pupils": facts(False), "archived": facts(True)}


def _text(store: Store, school_class: SchoolClass) -> str:
    lines, done = [school_class.title], _("Lessons: {lessons}  ·  Puzzles: {puzzles}")
    for pupil in school_class.pupils:
        ticks = store.progress.ticks(pupil.id)
        counts = done.format(lessons=len(ticks[Kind.LESSON]), puzzles=len(ticks[Kind.PUZZLE]))
        lines.append(f"{pupil.full_label}  ·  {counts}")
    return "\n".join(map(printable, lines))
