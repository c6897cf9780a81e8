"""A rung was put on top of the ladder. All that was stored before must mean what it meant."""

import pytest

from dotsboxes.players.levels import LADDER, Rung
from dotsboxes.players.rating import rung_rating
from dotsboxes.records.formats import dab
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.storage.game_rows import stored_rung
from dotsboxes.storage.settings import Settings


def test_the_dragon_with_no_step_still_has_19_paws():
    assert Settings(green_level=6).rung(Colour.GREEN).number == 19
    assert stored_rung(6, None).number == stored_rung(6, 3).number == 19
    assert Rung(6).number == 20


@pytest.mark.parametrize("rung", LADDER, ids=lambda rung: str(rung.number))
def test_every_rung_comes_back_from_the_settings(rung):
    assert Settings().with_rung(Colour.GREEN, rung).rung(Colour.GREEN) == rung


@pytest.mark.parametrize(
    ("row", "paws"), [("", 19), ("green stars: 2", 18), ("green stars: 4", 20)]
)
def test_a_saved_game_keeps_its_dragon(row, paws):
    record = dab.read(f"dab 2\nsize: 3x3\ngreen level: 6\n{row}\nmoves:\n")
    assert record.seats[1].rung.number == paws
    assert dab.read(dab.write(record)).seats == record.seats


def test_the_dragons_lower_rungs_keep_their_ratings():
    ratings = [rung_rating(rung, Grid(6, 6)) for rung in LADDER[-5:]]
    assert ratings[:4] == [2960, 3267, 3573, 3880] and ratings[4] > 3880
