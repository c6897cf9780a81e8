"""Where on the path a player left off."""

import time
from typing import NamedTuple

from dotsboxes.model.learn.progress import Progress
from dotsboxes.storage.players import Kind


class Bookmark(NamedTuple):
    """It is stored with its time, so that after two computers' files merge, the later one wins."""

    stop: str = ""
    step: str = ""  # in a lesson that is under way


def bookmark(progress: Progress) -> Bookmark:
    return Bookmark(*max(progress[Kind.BOOKMARK], default="").split()[1:3])


def keep_bookmark(progress: Progress, place: Bookmark) -> None:
    if place != bookmark(progress):
        text = f"{time.time():015.3f} {place.stop} {place.step}"
        progress.keep_only(Kind.BOOKMARK, text.strip())
