"""Lists the stored tournaments with their standings, the oldest first."""

import argparse
import json

from dotsboxes.cli.stored import opened_store
from dotsboxes.club import tournament_words
from dotsboxes.club.standings import TIE_BREAKS, standings
from dotsboxes.club.tournament import Tournament
from dotsboxes.records.words import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead")


def run(options: argparse.Namespace) -> None:
    with opened_store() as store:
        found = {e: store.tournaments.get(e) for e in store.tournaments.ids()} if store else {}
    tournaments = {key: each for key, each in found.items() if each}
    if options.json:
        print(json.dumps([{"id": key, **_facts(each)} for key, each in tournaments.items()]))
    elif tournaments:
        print("\n\n".join(map(_text, tournaments.values())))


def _facts(tournament: Tournament) -> dict[str, object]:
    places = [
        {
            "rank": place.rank,
            "id": place.entrant,
            "name": tournament.by_id[place.entrant].name or tournament.labels[place.entrant],
            "games": place.games,
            "points": place.points,
            "tiebreaks": place.tie_breaks,
            "above_next_by": place.reason,
        }
        for place in standings(tournament)
    ]
    return {
        "name": tournament.title,
        "system": tournament.system,
        "size": str(tournament.grid),
        "rounds": len(tournament.rounds),
        "tiebreak_names": TIE_BREAKS[tournament.system],
        "standings": places,
    }


def _text(tournament: Tournament) -> str:
    heading = [tournament.title, tournament_words.about(tournament)]
    rows = (heading, *tournament_words.standings_rows(tournament))
    return "\n".join(printable("  ·  ".join(each)) for each in rows)
