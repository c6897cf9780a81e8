"""`dotsboxes class codes`, which makes codes that work once and prints them."""

import json
from datetime import datetime

from dotsboxes.cli.common import CommandError
from dotsboxes.cli.stored import class_called, opened_store
from dotsboxes.club.one_time_codes import OneTimeCodes
from dotsboxes.club.register import Pupil, SchoolClass
from dotsboxes.i18n import _
from dotsboxes.players.profile import is_same_name
from dotsboxes.records.words import printable


def print_new_codes(title: str, pupil: str | None, *, as_json: bool) -> None:
    with opened_store() as store:
        school_class = class_called(store, title)
        pupils = school_class.pupils if pupil is None else (_pupil_called(school_class, pupil),)
        if not (store and pupils):
            raise CommandError(_("This class has no names yet."))
        codes = store.classes.give_codes(pupils)
        if store.database.disk.has_unsaved:
            raise CommandError(_("The codes could not be saved, so the old ones still work."))
    if as_json:
        print(json.dumps(_facts(school_class, codes)))
        return
    for each in pupils:
        print(f"{codes.spaced(each)}  {printable(each.full_label)}")
    print(codes.expiry)


def _pupil_called(school_class: SchoolClass, name: str) -> Pupil:
    """A full name will do, unless namesakes share it."""
    found = [
        each
        for each in school_class.pupils
        if any(is_same_name(name, known) for known in (each.name, each.label, each.full_label))
    ]
    if not found:
        raise CommandError(_("The class has no pupil called “{name}”.").format(name=name))
    if len(found) > 1:
        labels = ", ".join(printable(each.full_label) for each in found)
        raise CommandError(_("Say which of these pupils: {names}.").format(names=labels))
    return found[0]


def _facts(school_class: SchoolClass, codes: OneTimeCodes) -> dict[str, object]:
    return {
        "id": school_class.id,
        "name": school_class.title,
        "expires": datetime.fromtimestamp(codes.expires).astimezone().isoformat(timespec="seconds"),
        "pupils": [
            {"id": pupil.id, "name": pupil.name, "label": pupil.label, "code": code}
            for pupil, code in codes.by_pupil.items()
        ],
    }
