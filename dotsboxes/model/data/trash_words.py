"""Says what a thing in the trash is."""

import math
import time

from dotsboxes.i18n import _, ngettext
from dotsboxes.players.profile import GUEST, Profile
from dotsboxes.storage.deletions import Deleted
from dotsboxes.storage.trash import DAYS, TrashItem


def what(item: TrashItem) -> str:
    deletion = item.deletion
    games = ngettext("{count} game", "{count} games", item.rows)
    pattern = {
        Deleted.GAMES: _("A game: {title}") if deletion.title else games,
        Deleted.VARIATION: _("A variation of the game {title}"),
        Deleted.PLAYER: _("The player {name}"),
        Deleted.CLASS: _("The class “{title}”"),
        Deleted.PROGRESS: _("The progress of {name}"),
        Deleted.TOURNAMENT: _("The tournament “{title}”"),
        Deleted.ENTRANT: _("{name} in the tournament “{title}”"),
        Deleted.ROUND: _("A round of the tournament “{title}”"),
        Deleted.PUZZLE_SET: _("The set of puzzles “{title}”"),
        Deleted.PUZZLE: _("A puzzle of the set “{title}”"),
    }[deletion.kind]
    name = _("Guest") if deletion.player == GUEST else Profile(deletion.name, "").label
    return pattern.format(title=" ".join(deletion.title.split()), name=name, count=item.rows)


def time_left(item: TrashItem) -> str:
    days = min(DAYS, max(1, math.ceil(DAYS - (time.time() - item.deletion.deleted) / 86400)))
    return ngettext("{count} day left", "{count} days left", days).format(count=days)
