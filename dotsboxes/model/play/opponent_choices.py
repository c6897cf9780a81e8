"""Whom a child can play at once: a friend beside them, or a character."""

from collections.abc import Callable
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.screens.card import Face, Offers
from dotsboxes.model.screens.screen import Choices, Tile
from dotsboxes.players.levels import LEVELS, describe_level, level_name


def opponent_choices(
    offer: Offers, chosen: int | None, choose: Callable[[int | None], object], friend: str = ""
) -> Choices:
    """A friend has no level. `friend` is a longer label for that tile."""

    def tile(level: int | None) -> Tile:
        action = offer(
            f"opponent-{level or 'friend'}",
            level_name(level) if level else friend or _("Friend"),
            partial(choose, level),
            description=describe_level(level) if level else _("A friend"),
            picture="players",
        )
        return Tile(action, face=Face.of_level(level) if level else None, is_chosen=level == chosen)

    return Choices(_("Who do you want to play?"), tuple(map(tile, (None, *LEVELS))))
