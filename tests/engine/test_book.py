"""The book, and the tool that makes it, against the oracle, the solver and published margins."""

import zipfile
from random import Random

import make_book
import pytest

from dotsboxes.engine import book
from dotsboxes.engine.native.trained_data import DamagedError
from dotsboxes.rules import Game, Grid, Position
from dotsboxes.rules.chains import safe_lines
from tests import oracle
from tests.games import shuffled_lines

BOARDS = [("5x5", 8), ("6x4", 8), ("4x6", 8), ("5x4", 4), ("4x5", 4)]


@pytest.fixture
def book_file(tmp_path, monkeypatch):
    def forget():
        book.load.cache_clear()
        book._page.cache_clear()

    monkeypatch.setattr(book, "FILE", tmp_path / "book.zip")
    forget()
    yield book.FILE
    forget()


def write(file, pages):
    with zipfile.ZipFile(file, "w") as archive:
        for name, page in pages.items():
            archive.writestr(name, page)


def after_random_lines(size, count, seed):
    return Game.new(size).play(*shuffled_lines(Grid.parse(size), seed)[:count])


@pytest.mark.parametrize(("size", "fewest"), [("3x3", 1), ("4x3", 6), ("3x4", 6), ("4x4", 13)])
def test_a_book_of_a_whole_board_agrees_with_the_oracle(book_file, monkeypatch, size, fewest):
    grid = Grid(*sorted(map(int, size.split("x")), reverse=True))
    monkeypatch.setattr(book, "DEPTHS", {grid: len(grid.lines)})
    write(book_file, make_book.pages(grid, len(grid.lines)))
    for seed in range(12):
        position = after_random_lines(size, fewest + seed // 2, seed).position
        assert book.margin(position) == max(oracle.margins(position).values())


@pytest.mark.parametrize(("size", "margin"), [("5x4", 0), ("6x4", -1), ("4x6", -1), ("5x5", 0)])
def test_an_empty_board_has_its_published_margin(size, margin):
    assert book.margin(Position(Grid.parse(size))) == margin


@pytest.mark.parametrize(("size", "depth"), BOARDS)
def test_the_solver_agrees_with_the_books_last_positions(engine, size, depth):
    engine.get_ready({"Level": 6, "Threads": 2, "Hash": 64, "Book": 0}, new_game=True)
    games = [after_random_lines(size, depth, seed) for seed in range(4)]
    solved = [engine.ask(game, "infinite").margin for game in games]
    engine.get_ready({"Book": 1})
    assert [book.margin(game.position) for game in games] == solved
    assert book.margin(after_random_lines(size, depth + 1, 0).position) is None


@pytest.mark.parametrize(("size", "depth"), BOARDS)
def test_every_early_line_is_proven_with_no_search(engine, size, depth):
    engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16}, new_game=True)
    for count in range(depth):
        game = after_random_lines(size, count, seed=count)
        answer = engine.ask(game, "nodes 1 lines all")
        assert answer.values.keys() == set(game.position.open_lines)
        assert answer.is_proven
        assert max(answer.values.values()) == answer.margin == book.margin(game.position)


def test_without_the_book_the_empty_board_is_only_guessed_at(engine):
    engine.get_ready({"Level": 6, "Book": 0}, new_game=True)
    answer = engine.ask(Game.new("5x5"), "nodes 100000")
    engine.get_ready({"Book": 1})
    assert not answer.is_proven


@pytest.mark.parametrize("size", ["5x5", "6x4"])
def test_the_dragon_proves_its_moves_through_the_book_and_after_it(engine, size):
    dice = Random(5)
    for seed in range(4):
        engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16, "Seed": seed}, new_game=True)
        game = Game.new(size)
        while len(game.moves) < 11:
            line = dice.choice(safe_lines(game.position))
            if game.turn == seed % 2:
                answer = engine.ask(game, "nodes 5000000")
                assert answer.is_proven, game.lines
                line = answer.line
            game = game.play(line)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: content[:-30],
        lambda content: content.replace(b"\2\2", b"\2\4"),
        lambda content: content.replace(b"5x5/", b"5x6/"),
    ],
)
def test_a_damaged_book_gives_no_margin(book_file, spoil):
    write(book_file, {book.page_name(Grid(5, 5), [0] * 12): b"\2\2"})
    book_file.write_bytes(spoil(book_file.read_bytes()))
    with pytest.raises(DamagedError, match=r"book\.zip is damaged"):
        book.margin(Position(Grid(5, 5)))
