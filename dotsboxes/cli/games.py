"""Lists the stored games, the last to be changed first."""

import argparse
import json

from dotsboxes.cli.show import facts
from dotsboxes.cli.status_line import StatusLine
from dotsboxes.cli.stored import opened_store
from dotsboxes.records import words
from dotsboxes.storage.games import GameStore


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, with the moves and notes")


def run(options: argparse.Namespace) -> None:
    with opened_store() as store:
        if options.json:
            print(json.dumps(_all_facts(store.games) if store else []))
        elif store:
            for summary in store.games.summaries():
                print(words.printable("  ·  ".join(summary.describe())))


def _all_facts(store: GameStore) -> list[dict[str, object]]:
    found, summaries = [], store.summaries()
    with StatusLine() as status:
        for number, summary in enumerate(summaries):
            if number % 100 == 99:
                status.show(f"{number}/{len(summaries)}")
            if saved := store.get(summary.id):
                record = saved.whole if saved.whole.is_over else saved.record
                extras = {"notes": dict(record.comments), "had_help": summary.had_help}
                found.append(facts(record) | extras)
    return found
