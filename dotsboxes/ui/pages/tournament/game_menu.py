"""What can be done to one game, besides saying who won it."""

from functools import partial

from PySide6.QtWidgets import QMenu

from dotsboxes.club import tournament_words
from dotsboxes.club.pairing import can_swap
from dotsboxes.club.tournament import Tournament
from dotsboxes.i18n import _
from dotsboxes.model.club.tournament_list import TournamentList
from dotsboxes.ui.pages.tournament.in_room import InRoom
from dotsboxes.ui.widgets.makers import literal


def fill_game_menu(tournaments: TournamentList, in_room: InRoom, game_id: str, menu: QMenu) -> None:
    tournament = tournaments.chosen
    game = next((e for e in tournament.pairings if e.id == game_id), None) if tournament else None
    if not (tournament and game):
        return
    in_room.add_actions(menu, tournament, game)
    menu.addSeparator()
    if game.second:
        for result, text in tournament_words.results_of(tournament, game).items():
            if not result.is_played:
                menu.addAction(literal(text), partial(tournaments.put_result, game.id, result))
        clear = menu.addAction(_("Not played yet"), partial(tournaments.put_result, game.id, None))
        clear.setEnabled(game.result is not None)
        menu.addSeparator()
    for one in game.entrants:
        swaps = menu.addMenu(literal(_("Swap {name} with").format(name=tournament.labels[one])))
        for other in _could_swap(tournament, one) if game in tournament.last_pairings else ():
            games = {e.id for e in tournament.last_pairings if {one, other} & {*e.entrants}}
            swap = partial(in_room.stop, games, partial(tournaments.swap, one, other))
            swaps.addAction(literal(tournament.labels[other]), swap)
        swaps.setEnabled(not swaps.isEmpty())
    if game.second:
        is_apart = frozenset(game.entrants) in tournament.apart
        change = partial(tournaments.keep_apart, game.first, game.second, not is_apart)
        menu.addAction(_("Let these two meet") if is_apart else _("Keep these two apart"), change)


def _could_swap(tournament: Tournament, one: str) -> list[str]:
    others = (each.id for each in tournament.entrants if each.is_here and each.id != one)
    found = (other for other in others if can_swap(tournament, one, other))
    return sorted(found, key=lambda other: tournament.labels[other].casefold())
