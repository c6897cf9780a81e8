"""Opens the window's store for the commands that read it."""

import contextlib
from collections.abc import Iterator

from dotsboxes.cli.common import CommandError, warn
from dotsboxes.club.register import SchoolClass
from dotsboxes.i18n import _
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.old import side_files
from dotsboxes.storage.store import Store
from dotsboxes.system import folders


@contextlib.contextmanager
def opened_store() -> Iterator[Store | None]:
    """Yields None if nothing has been stored yet, so that only looking makes no file."""
    if folders.games_file().exists() or side_files.present():
        with contextlib.closing(Store(Disk(warn))) as store:
            yield store
    else:
        yield None


def class_called(store: Store | None, name: str) -> SchoolClass:
    if not (store and (found := store.classes.get(store.classes.called(name) or ""))):
        raise CommandError(_("There is no class called “{name}”.").format(name=name))
    return found
