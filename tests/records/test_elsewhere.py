"""Other programs' formats: drawn boards, OpenSpiel, Little Golem and both kinds of `.dbl`."""

import csv
import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dotsboxes.records.formats import dab, drawn, game_files
from dotsboxes.records.formats.text import RecordError
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules.ending import Ending
from tests.games import SAMPLES, games
from tests.records.damage import assert_a_game_or_a_clear_error

INPUTS = SAMPLES / "inputs"
EXPECTED = list(
    csv.DictReader((INPUTS / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")
)
GOOD = [row for row in EXPECTED if row["size"]]
RESAVED = {
    "as it is": lambda text: text.encode(),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "capitals": lambda text: text.upper().encode(),
    "trimmed": lambda text: "\n".join(row.rstrip() for row in text.split("\n")).encode(),
    "double spaced": lambda text: text.replace("\n", " \n\n").encode(),
    "indented": lambda text: ("\t" + text.replace("\n", "\n\t")).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "with a title": lambda text: f"From the club, 2026-12-25\n\n{text}\n# the end".encode(),
}
WILSON = (INPUTS / "drawn-wilson.txt").read_text("utf-8")
TALL = (INPUTS / "drawn-tall-with-last-move.txt").read_text("utf-8")
SPIEL = "dots_and_boxes(num_rows=2,num_cols=3)\n"


def read(text):
    return game_files.read(text.encode())


def sample(name):
    return game_files.read((INPUTS / name).read_bytes())


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
@pytest.mark.parametrize("row", GOOD, ids=lambda row: row["file"])
def test_each_sample_gives_what_is_expected(row, resave):
    record = game_files.read(resave((INPUTS / row["file"]).read_text("utf-8")))
    game = record.game
    assert (str(game.grid), "-".join(str(record.score(c)) for c in Colour)) == (
        row["size"],
        row["score"],
    )
    assert [str(line) for line in game.lines] == row["moves"].split()
    assert sorted(map(str, game.start.drawn)) == row["start"].split()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ((INPUTS / "size-then-numbers.txt").read_text(), "Numbers follow the size"),
        ((INPUTS / "size-then-pairs.txt").read_text(), "Numbers follow the size"),
        ((INPUTS / "other-json.jsonl").read_text(), "format that we do not read"),
        ('{"game": "chess"}', "format that we do not read"),
        ("Lunch is in room 4x4", "No game was found"),
        ("Lunch is in room\n4x4", "No game was found"),
        ("dots_and_boxes(3, 3)\n7 8 9", "is not a size"),
        ("+---+   +\n|         |\n+   +   +\n\n+   +   +", "does not fit"),
        ("See you at 7. We play 5x5 tonight", "No game was found"),
        ("3, 2", "No game was found"),
        ("Well . . . no\nOh . . . yes", "No game was found"),
        ("\r" * 999_000, "No game was found"),
        (SPIEL, "has no moves"),
        ("P1(h,0,0)", "size is missing"),
        (SPIEL + "0 17", r"Move 2 \(17\).*0 to 16"),
        (SPIEL + "P1(h,0,3)", r"Move 1 \(p1\(h,0,3\)\)"),
        (SPIEL + "P1(h,0,0) P1(h,0,1)", "Move 2.*out of turn"),
        (SPIEL + "0111000001100010", "16 lines, but the board has 17"),
        ("3,2\n(0, 0) - (0, 1)\n(0, 0) - (1, 1)", r"Move 2 \(\(0, 0\) - \(1, 1\)\)"),
        ("3,2\n(0, 0) - (0, 1)\n(0, 1) -", "Move 2.*looks like"),
        ("30,2\n(0, 0) - (0, 1)", "3 to 9 dots"),
        (WILSON.rstrip().rpartition("\n")[0], "Part of it may be missing"),
        (WILSON.rstrip()[:-3], "Part of it may be missing"),
        (WILSON.replace("|A|B|", "|A|B!"), "does not fit"),
        (WILSON.replace("|A|B|", "|C|B|"), "more than two owners"),
        (WILSON.replace("|A|B|", "|A|B "), "has an owner, but is not closed"),
        (TALL.replace("|           |", "|", 1), "does not fit"),
        ("+-+-+\n| | |\n+ + +\n|   |\n|   |\n+-+-+", "does not fit"),
        ("1.f5 2.c8 3.c3", r"Move 3 \(c3\).*a dot or a box"),
        ("1.f5 2.c8 3.f5", r"Move 3 \(f5\)"),
        ("1.f5 2.c8 3.hh11", r"Move 3 \(hh11\)"),
        ("5x5 1.f5 2.h11", "dots, not boxes"),
        ("Size 4\n1.f5 2.c8", "dots or boxes"),
        ("5x5 or 6x6? 1.f5 2.c8", "more than one size"),
        ("12.f5 13.c8", "number is 12"),
        ("1.f5 2.c8 4.a2", "number is 4"),
        ("f5 c8 and I wish I had tried h7", "may be only talk"),
        ("f5 c8\nh7 was better", "may be only talk"),
        ("Press F5 or F7", "No game was found"),
        ("4x4 a2b1", "never diagonally"),
        ("4x4 a2-b1 b3", "never diagonally"),
        ("4x4 b1", "is not a line"),
    ],
    ids=lambda value: value[:24].strip() or "returns",
)
def test_what_is_no_game_is_refused_with_its_cause(text, reason):
    with pytest.raises(RecordError, match=reason):
        read(text)


@pytest.mark.parametrize("text", ["4x4", "4×4 dots\n# green first", "Size: 4x4\n"])
def test_a_size_by_itself_is_still_an_empty_board(text):
    assert len(read(text).game.position.open_lines) == 24


@pytest.mark.parametrize(
    "text",
    [
        "o==o==o==o\nIx Iy I  :\no==o==o==o\n:  Ix I  :\no==o==o==o",
        "._._._.\n|1|2|\n._._._.\n  |1|\n._._._.",
        "# +-----+-----+-----+\n# |  A  |  B  |     .\n# +-----+-----+-----+\n# .     |  A  |\n"
        "# +-----+-----+-----+\n#",
        "    a   b   c   d\n3   +---+---+---+\n    | O | G |\n2   +---+---+---+  2\n        | O |\n"
        "1   +---+---+---+",
        "+---+---+---+\n| 乙| 甲|\n+---+---+---+\n    | 乙|\n+---+---+---+",
        "+---+---+---+\n|   |   |\n| A | B |\n#---#---+---+\n    | A |\n    |   |\n+---+---+---+",
        "# *---+---+---+\n# | A | B |\n# *---+---+---+\n#     | A |\n# +---+---+---+",
        "+-+-+-+\n#A|B|\n+-+-+-+\n  |A|\n+-+#+-+",
    ],
)
def test_boards_are_drawn_in_many_ways(text):
    assert read(text).game == sample("drawn-forum.txt").game


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n . . . \n"])
def test_a_row_with_nothing_in_it_may_be_missing(gap):
    game = read(f" +-+ +{gap} + +.+{gap} + +-+").game
    assert (str(game.grid), sorted(map(str, game.start.drawn))) == ("3x3", ["a3-b3", "b1-c1"])


def test_who_moves_is_read_or_else_unknown():
    assert sample("drawn-wilson.txt").seat_to_move.colour is Colour.GREEN
    assert not sample("drawn-wilson.txt").is_mover_unknown
    assert (
        sample("drawn-forum.txt").is_mover_unknown and sample("openspiel-dbn.txt").is_mover_unknown
    )
    board = WILSON.partition("\n")[2]
    assert read(f"It is a hard one. B to move:\n{board}").seat_to_move.colour is Colour.GREEN


def test_what_we_cannot_keep_of_a_drawing_is_said():
    assert "nobody's" in read(WILSON.replace("|B|", "|*|")).warnings[0]
    assert "penalty" in read(WILSON.replace("0 64", "-2 64")).warnings[0]
    board = WILSON.partition("\n")[2]
    first = read(f"{board}\nB to move\n{board}\nOrange to move")
    assert "more than one board" in first.warnings[0] and first.seats[0].colour is Colour.GREEN
    assert "moves cannot be read" in read(f"4x3 a1-b1 zz\n{board}").warnings[0]


def test_moves_say_more_than_the_drawing_beside_them():
    picture = drawn.picture(record := read("3x3 a1-b1 a1-a2")).replace("\n", "\n# ")
    assert read(f"# {picture}\n3x3 a1-b1 a1-a2") == record


@given(games(set_up=True))
def test_a_drawn_board_keeps_the_position(game):
    record = Record(game)
    again = read(drawn.write(record))
    assert again.game.position.drawn == game.position.drawn and not again.is_mover_unknown
    for colour in Colour:
        taken = (each.game.position.taken[each.player(colour)] for each in (record, again))
        assert len(set(taken)) == 1
    assert game.is_over or again.seat_to_move.colour is record.seat_to_move.colour


@pytest.mark.parametrize(
    ("text", "game", "warning"),
    [
        ("f5 c8", "6x6 c3-d3 b4-b5", ""),
        ("4x3\n1. b1 a2 2. c2 b3G4", "4x3 a1-b1 a1-a2 b1-b2 a2-b2 d2-d3", ""),
        ("7x7 boxes: 1.o14", "8x8 h7-h8", ""),
        ("Ann, 2020-01-02, size 5\n> My game: 1.f5! (good) 2.c8?\nWhy?", "6x6 c3-d3 b4-b5", ""),
        ("1.f5 2.c8\nI think h7 j9 was better.", "6x6 c3-d3 b4-b5", "only talked about"),
        ("1.f5 (h7 is good) 2.c8\nj9, I think", "6x6 c3-d3 b4-b5", "only talked about"),
        *(
            (f"1.f5 2.c8{comment}", "6x6 c3-d3 b4-b5", "“3.h7” is in a sentence, so it is left out")
            for comment in (
                " 3.h7 was better",
                "\n3.h7! was better",
                ". Better was 3.h7 4.j9.",
                "\n3.h7 4.j9 wins, and so does 3.a2",
                "\n3.h7 was better, since 4.j9 loses",
                "\n3.h7更好",
            )
        ),
        *(
            (f"1.f5 2.c8{comment} 3.a2", "6x6 c3-d3 b4-b5 a1-a2", "only talked about")
            for comment in (" (3.h7 4.j9)", " [h7]", "\n3.h7 was better.\n", "\nI like 2.h7.\n")
        ),
        ("Is 1.h7 better?\n1.f5 2.c8", "6x6 c3-d3 b4-b5", "only talked about"),
        ("1.f5 2.c8 h7 was better", "6x6 c3-d3 b4-b5", "“h7” is in a sentence"),
        ("I played 1.f5 first.\n2.c8 is weak.\n3.a2 - so!", "6x6 c3-d3 b4-b5 a1-a2", ""),
        ("1.f5 good\n2.c8 bad", "6x6 c3-d3 b4-b5", "Check that it was played"),
        ("1.f5 2.c8 and then 3.a2", "6x6 c3-d3 b4-b5 a1-a2", "Check that it was played"),
        ("f5 c8 was better", "6x6 c3-d3 b4-b5", "Check that it was played"),
        ("h7j9i8", "6x6 d4-e4 e5-f5 e4-e5", "not one turn"),
    ],
)
def test_little_golem_names_lines_by_cells(text, game, warning):
    record = read(text)
    assert record.game == read(game).game
    assert warning in record.warnings[0] if warning else not record.warnings


def test_on_little_golem_the_player_to_move_resigns():
    assert read("1.f5 2.c8 3.resign").outcome == (Ending.RESIGNATION, 1)


def test_openspiel_by_number_and_in_a_playthrough():
    lines = sample("openspiel-moves.txt").game.lines[:3]
    noise = 'StringLegalActions() = ["P1(h,0,0)"]\n# ┌╴ ╶┬───┬╴ ╶┐\n'
    steps = "".join(f"{noise}action: {number}\n" for number in (9, 3, 6))
    for text in (f"{SPIEL}[9, 3, 6]", f"game: dots_and_boxes\nToString() = {SPIEL}{steps}"):
        assert read(text).game.lines == lines
    assert len(read("dots_and_boxes()\n10 11 0").game.position.open_lines) == 9
    assert str(read("dots_and_boxes(rows: 3, cols: 4)\n7").game.grid) == "5x4"
    assert len(read("3x3 a1-b1\n# from dots_and_boxes()").game.moves) == 1


def test_a_dbl_that_fits_both_programs_says_which_was_taken():
    assert not sample("ksquares.dbl").warnings
    assert "as Dabble writes it" in sample("dabble.dbl").warnings[0]
    assert "as KSquares writes it" in read("4,3\n(1, 1) - (1, 2)").warnings[0]


def test_a_competition_record_keeps_its_long_date_and_its_early_winner():
    assert str(sample("ccgc-long-date.txt").date) == "2024-05-18"
    stopped = sample("ccgc-stopped-at-13.txt")
    assert stopped.outcome.ending is Ending.STOPPED
    assert json.loads(game_files.WRITERS["ccgc"](read(dab.write(stopped))))["winner"] == "B"


@settings(max_examples=400)
@given(
    st.sampled_from([row["file"] for row in GOOD if "ccgc" not in row["file"]]),
    st.integers(0, 300),
    st.integers(0, 9),
    st.binary(max_size=9) | st.text("+-| .*AB\n\t(),0129#", max_size=9).map(str.encode),
)
@example("drawn-wilson.txt", 0, 1, b"-")
def test_any_damage_gives_a_game_or_a_clear_error(name, start, length, noise):
    data = (INPUTS / name).read_bytes()
    assert_a_game_or_a_clear_error(data, start % len(data), length, noise)
