"""Stars, and the land that they enclose, with no window."""

import datetime
import json
import time
from dataclasses import replace

import msgspec
import pytest

from dotsboxes.model.land.screen import LandScreen, room_for
from dotsboxes.model.navigation import Page
from dotsboxes.players import land as rules
from dotsboxes.players.progress import Kind
from dotsboxes.players.stars import Star, StarReason, first_win
from dotsboxes.players.things import THINGS, things_for
from dotsboxes.records.record import Colour
from dotsboxes.resources import asset
from dotsboxes.rules import Game, Grid, Line
from dotsboxes.storage import erasing
from dotsboxes.teaching.course import stars as path_stars
from dotsboxes.teaching.course.path import Practice, stops
from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake
from tests.disks import full_disk
from tests.games import FIRST_GAME, SAMPLES
from tests.model.playing import add_files, export, play, seat
from tests.model.screens import do_step, look, take, words

pytestmark = pytest.mark.usefixtures("hurried")
PRACTICE = next(stop for stop in stops() if isinstance(stop, Practice))


def give(model, count, *more):
    model.progress.earn([*(Star(StarReason.DAILY, f"day {n}") for n in range(count)), *more])
    model.land.reload()
    return model.land


def standing(model):
    model.progress.reload()
    model.land.reload()
    screen = model.land.screen
    assert msgspec.json.decode(msgspec.json.encode(screen), type=LandScreen) == screen
    return [plot.thing for plot in screen.field.plots]


def test_the_land_is_still_growing_at_the_end_of_the_course():
    course = path_stars.MOST_STARS * len(stops()) + len(rules.CHARACTERS) + 1
    assert rules.plots_for_stars(1) == 1 < rules.plots_for_stars(course)
    assert rules.plots_for_stars(course + 2) > rules.plots_for_stars(course)
    assert 24 <= len(things_for(course)) < len(THINGS)
    assert {path.stem for path in asset("land").iterdir()} == set(THINGS)


def test_a_plot_keeps_its_place_and_nobody_waits_on_the_land():
    for count in range(150):
        cells, (columns, rows, outside) = rules.cells(count + 1), room_for(count)
        assert cells == rules.cells(400)[: count + 1]
        assert len({*cells, *outside}) == len(cells) + len(rules.CHARACTERS)
        assert all(x < columns and y < rows for x, y in (*cells, *outside))


def test_things_are_put_down_changed_moved_and_kept(model, open_model):
    land = give(model, 3)
    for thing in ("house", "rocket", "pond"):
        land.put(thing)
    assert standing(model) == ["house", "pond", ""]
    land.tap(0), land.put("tree"), land.tap(0), land.tap(2)
    assert standing(model) == ["", "pond", "tree"]
    land.move(1, 2)
    assert standing(open_model(after=model)) == ["", "tree", "pond"]


def test_a_thing_and_a_plot_are_tapped_in_either_order(model):
    (land := give(model, 4)).pick("house"), land.tap(2)
    land.tap(3), land.pick("tree")
    assert standing(model) == ["", "", "house", "tree"]
    land.pick("pond"), land.pick("pond"), land.pick("flowers")
    assert standing(model) == ["pond", "flowers", "house", "tree"]
    land.pick("pond"), land.tap(2)
    assert standing(model) == ["pond", "flowers", "pond", "tree"]


def test_uncle_tells_of_a_character_who_has_just_moved_in(model):
    land = give(model, 1, first_win(1))
    assert land.screen.card.title == "Chick has moved in!"
    land.pick("house"), land.tap(1)
    assert land.screen.card.title == "A new plot!"


def test_the_way_to_a_new_plot_outlasts_giving_a_name(model):
    play(model, *FIRST_GAME)
    before = model.progress.owner
    model.players.put(replace(model.seating.learner, name="Sam"))
    assert model.progress.owner != before and "land" in look(model.game).actions


def test_a_beaten_character_brings_a_plot_and_cannot_be_built_over(model):
    (land := give(model, 1)).put("house")
    give(model, 1, first_win(3))
    land.tap(1), land.put("tree")
    assert standing(model) == ["house", "fox", ""]
    land.move(0, 2)
    assert standing(model) == ["", "fox", "house"]
    assert "fox" not in [each.thing for each in land.screen.field.waiting]


def test_two_windows_and_a_full_disk_lose_no_thing(model, open_model):
    give(model, 2)
    (other := open_model()).land.reload()
    with full_disk():
        give(model, 3).put("house")
        assert standing(model) == ["house", "", ""]
    other.land.put("tree")
    model.store.run_upkeep()
    assert sorted(standing(other)) == ["", "house", "tree"]


def test_no_star_goes_with_a_fresh_start_or_a_harder_rule(model, monkeypatch):
    model.progress.tick(Kind.LESSON, "lines-and-boxes")
    for puzzle in PRACTICE.puzzles[:3]:
        model.progress.tick(Kind.PUZZLE, puzzle.id)
    earned = model.progress.stars
    monkeypatch.setattr(path_stars, "PRACTICE_STARS", (5, 6, 10))
    model.progress.tick(Kind.PUZZLE, PRACTICE.puzzles[3].id)
    model.progress.reset_path()
    model.progress.reset_puzzles(each.id for each in PRACTICE.puzzles)
    assert model.progress.stars == earned and model.activities.path.stars(PRACTICE) == 1
    assert model.activities.path.next_stop == stops()[0]


def test_a_first_game_says_what_it_earned_and_a_second_earns_nothing(model):
    play(model, *FIRST_GAME)
    assert "Your first whole game!" in words(model.game) and "first win" in words(model.game)
    take(model.game, "land")
    assert model.navigation.page is Page.LAND and standing(model) == ["", ""]
    model.current_game.plain_game(Grid(3, 3))
    play(model, *FIRST_GAME)
    assert model.session.whole.is_over and not look(model.game).card.stars


def test_the_puzzle_of_the_day_earns_one_star_though_it_was_solved_before(model, analyse):
    puzzle = model.activities.puzzle
    model.progress.tick(Kind.PUZZLE, puzzle.of_the_day.id)
    for is_new in (True, False):
        puzzle.open_of_the_day()
        do_step(puzzle, analyse)
        assert ("★ You solved today's puzzle!" in words(puzzle)) == is_new
    assert len(model.progress.stars) == 1 and puzzle.has_todays_star


def test_practice_says_what_its_star_was_for_and_what_the_next_takes(model, analyse):
    puzzle = model.activities.puzzle
    for each in PRACTICE.puzzles[-2:]:
        model.progress.tick(Kind.PUZZLE, each.id)
    puzzle.practise(PRACTICE)
    do_step(puzzle, analyse)
    assert "★ 3 puzzles of this chapter solved!" in words(puzzle)
    assert "☆ Next star: solve 3 more puzzles." in words(puzzle)


def test_a_mistake_earns_a_star_on_each_of_its_two_days(model):
    game = Game.new(Grid(3, 3)).play(Line.parse("a1-b1"))
    model.progress.keep_mistake(mistake := OwnMistake(game, 1, None), model.seating.seats[0])
    counts = []
    for day in (1, 1, 2, 3):
        model.progress.note_solved(mistake, datetime.date(2026, 1, day))
        counts.append(len(model.progress.stars))
    assert counts == [1, 1, 2, 2]


def test_land_made_on_two_computers_is_merged_in_any_order(model, elsewhere, tmp_path):
    old, new = tmp_path / "old.dabplayer", tmp_path / "new.dabplayer"
    ben = seat(model, "Ben", Colour.ORANGE)
    give(model, 2).put("house")
    export(model, ben, old)
    add_files(other := elsewhere(), old)
    (land := give(other, 3)).tap(0), land.put("pond"), land.put("tree")
    export(other, ben, new)
    time.sleep(0.05)  # Changes within a millisecond are dated a little ahead.
    model.land.put("flowers")
    add_files(model, new, old)
    assert standing(model) == ["pond", "tree", "flowers"]


def test_the_land_goes_to_the_trash_with_its_player_and_is_erased_with_them(model):
    ben = seat(model, "Ben", Colour.ORANGE)
    give(model, 1).put("house")
    model.players.delete(ben)
    assert standing(model) == []
    model.players.undo()
    assert len(model.store.progress.stars(ben.id)) == 1 and model.store.land.of(ben.id)
    model.store.database.change(lambda db: erasing.erase(db, erasing.Erasure({ben.id}, {"Ben"})))
    assert not model.store.database.query("SELECT 1 FROM stars UNION SELECT 1 FROM land_pieces")


def test_the_sample_file_of_version_2_opens_whole(model, tmp_path):
    add_files(model, sample := SAMPLES / "player-2.dabplayer")
    export(model, model.players.profiles[0], path := tmp_path / "again.dabplayer")
    written, wanted = json.loads(path.read_bytes()), json.loads(sample.read_bytes())
    assert (
        written == wanted | {"dotsboxes player": 3, "tries": []}
        and wanted["land"]
        and wanted["stars"]
    )
