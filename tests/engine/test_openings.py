"""The opening book of 6x6: how it is read, how it is grown, and the one that is shipped."""

from random import Random

import make_openings
import pytest

from dotsboxes.engine import opening_book
from dotsboxes.engine.budget import NO_LIMIT, Budget
from dotsboxes.engine.native.trained_data import DamagedError
from dotsboxes.engine.opening_book import OpeningBook, Page, Value
from dotsboxes.engine.player import EnginePlayer, Options
from dotsboxes.players.levels import LADDER
from dotsboxes.rules import Game, Line, Position

POSITION = Game.new("6x6").play("a1-b1").position
MIRRORED = Game.new("6x6").play("f6-f5").position
GOOD, NEARLY, POOR = map(Line.parse, ("b2-c2", "c3-c4", "a3-a4"))


def page(good, nearly, others):
    return Page(1000, dict.fromkeys(POSITION.open_lines, others) | {GOOD: good, NEARLY: nearly})


@pytest.fixture
def book(monkeypatch):
    book = OpeningBook({})
    book.put(POSITION, page(Value(60, 1), Value(59, 1), Value(50, -1)))
    monkeypatch.setattr(opening_book, "load", lambda: book)
    return book


def answer(lines=None, position=POSITION, nodes=10, seed=1):
    return opening_book.answer(position, nodes, lines, Random(seed))


def test_it_plays_any_line_that_looks_nearly_the_best(book):
    assert {answer(seed=seed).line for seed in range(30)} == {GOOD, NEARLY}


def test_a_mirror_image_has_the_mirrored_lines(book):
    assert answer("one", MIRRORED).line == Line.parse("e5-e4")


def test_a_guess_is_never_called_proven(book):
    found = answer("all")
    assert (found.is_proven, found.values, found.chance) == (False, {}, 60)
    assert [found.chances[line] for line in (GOOD, NEARLY, POOR)] == [60, 59, 50]
    assert answer("best") is None


def test_a_proven_win_is_always_played_and_its_margin_is_proven_only_if_no_line_can_beat_it(book):
    book.put(POSITION, page(Value(100, 1, True), Value(99, 1), Value(0, -1)))
    assert {answer(seed=seed).line for seed in range(30)} == {GOOD}
    assert (answer().chance, answer().is_proven, answer("all").values) == (100, False, {GOOD: 1})
    book.put(POSITION, page(Value(100, 1, True), Value(0, -3, True), Value(0, -1)))
    assert answer().is_proven and answer(nodes=10**9).is_proven


def test_only_the_top_rung_plays_from_it_and_analysis_while_it_knows_more_than_a_search(book):
    def searches(options, nodes, lines=None):
        player.get_ready(options, lambda: None)
        return player.choose(POSITION, options, Budget(nodes=nodes), lines).nodes > 0

    player = EnginePlayer()
    assert not searches(Options(hash=1), 2000)
    assert not searches(Options(hash=1), 1000, "one")
    assert searches(Options(hash=1), 2000, "one")
    assert searches(Options(hash=1, has_book=False), 1000)
    assert searches(Options(LADDER[-2], hash=1), 1000)


def test_a_later_page_corrects_the_line_that_leads_to_it(book):
    after = POSITION.play(GOOD)
    book.put(
        after, Page(1000, dict.fromkeys(after.open_lines, Value(20, -1)) | {POOR: Value(70, 3)})
    )
    make_openings.back_up(book, POSITION, set())
    assert book.get(POSITION).values[GOOD] == Value(30, -3)
    assert answer("one").line == NEARLY


def test_it_comes_back_from_its_file_unless_that_is_damaged(book, tmp_path):
    book.write(file := tmp_path / "openings.json.gz")
    assert OpeningBook.read(file).get(MIRRORED) == book.get(MIRRORED)
    file.write_bytes(file.read_bytes()[:-12])
    with pytest.raises(DamagedError):
        OpeningBook.read(file)


def test_a_new_page_plays_only_lines_that_had_a_search_of_their_own():
    player = EnginePlayer()
    player.get_ready(make_openings.OPTIONS, lambda: None)
    made = make_openings.search(player, POSITION, 2_000_000)
    assert made.values.keys() == set(POSITION.open_lines) and 1 <= len(made.playable) <= 4


def test_the_first_lines_are_saved_however_few_pages_were_asked_for(tmp_path):
    make_openings.grow(file := tmp_path / "openings.json.gz", pages=1, nodes=100_000)
    empty, grown = Position(opening_book.GRID), OpeningBook.read(file)
    assert all(grown.get(empty.play(line)) for line in empty.open_lines)


def test_games_vary_from_the_shipped_book_on():
    player, options = EnginePlayer(), Options(threads=1, hash=1)
    player.get_ready(options, lambda: None)
    games = [Game.new("6x6")] * 12
    for _line in range(3):
        games = [g.play(player.choose(g.position, options, Budget(nodes=1000)).line) for g in games]
    assert len({opening_book.page_name(game.position) for game in games}) > 1


def shipped_pages():
    book, waiting, seen = opening_book.load(), [Position(opening_book.GRID)], set()
    while waiting:
        position = waiting.pop()
        if (name := opening_book.page_name(position)) not in seen and (found := book.get(position)):
            seen.add(name)
            waiting += [make_openings.after_turn(position, line) for line in found.values]
            yield position, found


def test_the_shipped_book_is_whole_and_its_games_vary():
    pages = dict(shipped_pages())
    assert len(pages) == len(opening_book.load()) > 100
    assert all(found.values.keys() == set(at.open_lines) for at, found in pages.items())
    empty = Position(opening_book.GRID)
    assert len(pages[empty].playable) >= 4
    assert all(opening_book.load().get(empty.play(line)) for line in empty.open_lines)


def test_a_long_analysis_goes_beyond_a_page_that_knows_only_the_winner(book):
    book.put(POSITION, page(Value(100, 1), Value(99, 1), Value(0, -1)))
    assert answer(nodes=10**9).line == GOOD and answer(nodes=NO_LIMIT) is None
    assert answer("one", nodes=10**9) is answer("all", nodes=10**9) is None


@pytest.mark.parametrize("lines", ["one", "all"])
def test_a_longer_search_never_forgets_a_winner_that_the_book_has_proven(book, lines):
    book.put(POSITION, page(Value(100, 1), Value(99, 1), Value(0, -1)))
    player, options = EnginePlayer(), Options(hash=1)
    player.get_ready(options, lambda: None)
    found = player.choose(POSITION, options, Budget(nodes=5000), lines)
    assert (found.line, found.chance) == (GOOD, 100)
