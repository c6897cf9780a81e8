"""Grows the opening book of 6x6 from long searches, and writes `assets/engine/openings.json.gz`.

It plays games through the book, and searches the first position of each that the book lacks. One
side plays as the engine would. The other also tries lines that look worse, as a person might. It
can be stopped at any time, and goes on from the pages that are there.
"""

import argparse
import math
from pathlib import Path
from random import Random

from dotsboxes.engine import opening_book
from dotsboxes.engine.answer import chance_with, names_winner
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.opening_book import OpeningBook, Page, Value
from dotsboxes.engine.player import EnginePlayer, Options
from dotsboxes.rules import Line, Player, Position
from dotsboxes.rules.chains import offer

OPTIONS = Options(threads=1, hash=128, has_book=False)
_CURIOSITY = 4  # in a hundred: the other side is e times less likely to try a line so much worse
_LEADERS = 4  # lines on each page
_DEEP_EVERY = 20  # games; one goes on until its winner is proven, or it needs no book
_LAST_OPEN = 40  # lines; from here on, the engine needs no book


def search(player: EnginePlayer, position: Position, nodes: int) -> Page:
    """Half of the work values every line. The rest goes to the leaders, which stay ahead."""
    answer = player.choose(position, OPTIONS, Budget(nodes=nodes // 2), "all")
    values = {line: Value(answer.chances[line], guess) for line, guess in answer.estimates.items()}
    values |= {
        line: Value(chance_with(margin), margin, True) for line, margin in answer.values.items()
    }
    if Page(nodes, values).has_winner:
        return Page(nodes, values)
    afters = {line: after_turn(position, line) for line in values}
    names = {line: opening_book.page_name(after) for line, after in afters.items()}
    leaders: dict[str, Value] = {}
    for line in sorted(values, key=lambda line: (line == answer.line, values[line]), reverse=True):
        if len(leaders) < _LEADERS and names[line] not in leaders and values[line].chance:
            reply = player.choose(
                afters[line], OPTIONS, Budget(nodes=nodes // 2 // _LEADERS), "one"
            )
            assert reply.chance is not None and reply.margin is not None
            theirs = Value(reply.chance, reply.margin, reply.is_proven)
            leaders[names[line]] = seen_from(position, afters[line], theirs)
    most = max(1, max(leaders.values()).chance - opening_book.NEARLY - 1)
    for line, value in values.items():
        values[line] = leaders.get(names[line], value._replace(chance=min(value.chance, most)))
    return Page(nodes, values)


def seen_from(position: Position, after: Position, value: Value) -> Value:
    if after.turn == position.turn:
        return value
    return Value(100 - value.chance, -value.margin, value.is_exact)


def after_turn(position: Position, line: Line) -> Position:
    """Draws the line, and takes any boxes that it gives away for nothing."""
    position = position.play(line)
    while free := offer(position).free:
        position = position.play(free[0])
    return position


def play_through(book: OpeningBook, player: EnginePlayer, nodes: int, number: int) -> None:
    dice, ours = Random(f"{len(book)} {number}"), Player(number % 2)
    is_deep = number % _DEEP_EVERY == _DEEP_EVERY - 1
    position = Position(opening_book.GRID)
    while len(position.open_lines) > _LAST_OPEN and not offer(position).last:
        is_new = not (page := book.get(position))
        if not page:
            book.put(position, page := search(player, position, nodes))
        if (is_new and not is_deep) or page.has_winner:
            break
        weights = [math.exp(value.chance / _CURIOSITY) for value in page.values.values()]
        any_line = dice.choices(list(page.values), weights)[0]
        line = dice.choice(page.playable) if position.turn == ours or is_deep else any_line
        position = after_turn(position, line)


def back_up(book: OpeningBook, position: Position, done: set[str]) -> Page | None:
    """From this page on, a line that leads to another page is worth what that page says."""
    page = book.get(position)
    if page and (name := opening_book.page_name(position)) not in done:
        done.add(name)
        for line, known in page.values.items():
            after = after_turn(position, line)
            if (later := back_up(book, after, done)) and not names_winner(known.chance):
                best = later.values[later.best]._replace(is_exact=False)  # Another may gain more.
                page.values[line] = seen_from(position, after, best)
        book.put(position, page)
    return page


def grow(file: Path, pages: int, nodes: int) -> None:
    """Answers every first line, since a child may begin anywhere, and then plays games."""

    def save() -> None:
        back_up(book, empty, set())
        book.write(file)
        print(f"{len(book)} of {pages} pages", flush=True)

    book = OpeningBook.read(file) if file.exists() else OpeningBook({})
    player, empty, number = EnginePlayer(), Position(opening_book.GRID), 0
    player.get_ready(OPTIONS, lambda: None)
    for position in (empty, *map(empty.play, empty.open_lines)):
        if not book.get(position):
            book.put(position, search(player, position, nodes))
            save()
    while len(book) < pages:
        play_through(book, player, nodes, number := number + 1)
        save()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=120, help="at least")
    parser.add_argument("--nodes", type=int, default=100_000_000, help="for each page")
    parser.add_argument("--output", type=Path, default=opening_book.FILE)
    options = parser.parse_args()
    grow(options.output, options.pages, options.nodes)


if __name__ == "__main__":
    main()
