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
from dotsboxes.engine.budget import Budget
from dotsboxes.engine.opening_book import OpeningBook, Page, Value
from dotsboxes.engine.player import EnginePlayer, Options
from dotsboxes.rules import Line, Player, Position
from dotsboxes.rules.chains import offer

_OPTIONS = Options(hash=1024, has_book=False)
_CURIOSITY = 4  # in a hundred: the other side is e times less likely to try a line so much worse
_DEEP_EVERY = 20  # games; one goes on until its winner is proven
_LAST_OPEN = 40  # lines; from here on, the engine needs no book


def search(player: EnginePlayer, position: Position, nodes: int) -> Page:
    answer = player.choose(position, _OPTIONS, Budget(nodes=nodes), "all")
    values = {
        line: Value(answer.chances[line], margin)
        for line, margin in answer.estimates.items()
        if line in answer.chances
    }
    for line, margin in answer.values.items():
        values[line] = Value(100 * (margin > 0), margin, is_exact=True)
    return Page(nodes, values)


def after_turn(position: Position, line: Line) -> Position:
    """Draws the line, and takes any boxes that it gives away for nothing."""
    position = position.play(line)
    while free := offer(position).free:
        position = position.play(free[0])
    return position


def play_through(book: OpeningBook, player: EnginePlayer, nodes: int, number: int) -> None:
    dice, ours = Random(f"{len(book)} {number}"), Player(number % 2)
    is_deep = number % _DEEP_EVERY == _DEEP_EVERY - 1
    position, path = Position(opening_book.GRID), []
    while len(position.open_lines) > _LAST_OPEN and not offer(position).last:
        is_new = not (page := book.get(position))
        if not page:
            book.put(position, page := search(player, position, nodes))
        if (is_new and not is_deep) or page.values[page.best].chance in (0, 100):
            break
        weights = [math.exp(value.chance / _CURIOSITY) for value in page.values.values()]
        any_line = dice.choices(list(page.values), weights)[0]
        line = dice.choice(page.playable) if position.turn == ours or is_deep else any_line
        path.append(position)
        position = after_turn(position, line)
    for earlier in reversed(path):
        back_up(book, earlier)


def back_up(book: OpeningBook, position: Position) -> None:
    """A line that leads to another page is worth what that page says."""
    page = book.get(position)
    assert page
    for line, known in page.values.items():
        after = after_turn(position, line)
        if known.chance not in (0, 100) and (later := book.get(after)):
            chance, margin, _is_exact = later.values[later.best]
            is_ours = after.turn == position.turn
            page.values[line] = Value(chance, margin) if is_ours else Value(100 - chance, -margin)
    book.put(position, page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=300)
    parser.add_argument("--nodes", type=int, default=150_000_000, help="for each page")
    parser.add_argument("--output", type=Path, default=opening_book.FILE)
    options = parser.parse_args()
    book = OpeningBook.read(options.output) if options.output.exists() else OpeningBook({})
    player, number = EnginePlayer(), 0
    player.get_ready(_OPTIONS, lambda: None)
    while len(book) < options.pages:
        play_through(book, player, options.nodes, number := number + 1)
        book.write(options.output)
        print(f"{len(book)} of {options.pages} pages", flush=True)


if __name__ == "__main__":
    main()
