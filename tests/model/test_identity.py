"""A child is an id: under any name, in any window, and on cloned computers."""

import shutil
from dataclasses import replace

import pytest

from dotsboxes.players.profile import Profile
from dotsboxes.players.progress import Bookmark, Kind
from dotsboxes.records.record import Colour
from tests.games import FIRST_GAME, SAMPLES
from tests.model.playing import add_files, export, play, results, seat, tally

CLONED = sorted((SAMPLES / "cases").glob("cloned-*.dabplayer"))


def rename(model, name):
    return model.players.put(replace(model.seating.learner, name=name))


@pytest.mark.parametrize("name_on_the_image", ["", "Pupil"])
def test_cloned_computers_give_different_children_different_ids(
    model, open_model, elsewhere, home, tmp_path, name_on_the_image
):
    rename(model, name_on_the_image)
    model.close()
    for name in ("Ann", "Ben"):
        shutil.copytree(home, tmp_path / name)
        rename(clone := elsewhere(name), name)
        play(clone, *(FIRST_GAME if name == "Ann" else FIRST_GAME[::-1]))
        export(clone, clone.seating.learner, tmp_path / f"{name}.dabplayer")
    add_files(teacher := elsewhere(), *sorted(tmp_path.glob("*.dabplayer")))
    ann, ben = teacher.players.profiles
    assert (ann.name, ben.name) == ("Ann", "Ben")
    for child in (ann, ben):
        (game,) = teacher.store.games.ids_played_by(child.id)
        assert teacher.store.games.get(game).whole.seats[0].name == child.name
        assert len(results(teacher, child)) == 1


def test_nameless_children_of_cloned_computers_stay_apart(model, elsewhere, home, tmp_path):
    model.close()
    for name in "ab":
        shutil.copytree(home, tmp_path / name)
        (clone := elsewhere(name)).progress.tick(Kind.LESSON, name)
        export(clone, clone.seating.learner, tmp_path / f"{name}.dabplayer")
    add_files(teacher := elsewhere(), *sorted(tmp_path.glob("*.dabplayer")))
    ticks = [teacher.players.ticks(each)[Kind.LESSON] for each in teacher.players.profiles]
    assert ticks == [{"a"}, {"b"}]


@pytest.mark.parametrize("is_one_child", [False, True])
def test_two_files_that_share_an_id_under_two_names_are_asked_about(model, is_one_child):
    assert len(add_files(model, *CLONED, one_child=is_one_child)) == 1
    assert len(model.players.profiles) == (1 if is_one_child else 2)


def test_two_children_that_were_told_apart_are_not_asked_about_again(model):
    add_files(model, *CLONED, one_child=False)
    before = [(each, model.players.ticks(each)) for each in model.players.profiles]
    assert not add_files(model, *CLONED[::-1])
    assert [(each, model.players.ticks(each)) for each in model.players.profiles] == before
    assert before[0][1] != before[1][1]


def test_a_child_who_is_named_in_the_middle_of_a_game_keeps_it_and_all_else(model, open_model):
    model.progress.tick(Kind.LESSON, "loops")
    play(model, *FIRST_GAME[:6])
    nameless, ann = model.seating.learner, rename(model, "Ann")
    play(model, *FIRST_GAME[6:])
    model = open_model(after=model)
    assert nameless.id != ann.id and model.players.profiles == [ann] == [model.seating.learner]
    assert (tally(model, ann).wins, model.progress[Kind.LESSON]) == (1, {"loops"})
    assert [game.seats[0].name for game in model.store.games.summaries()] == ["Ann"]


def test_a_window_that_has_not_heard_of_the_new_id_still_credits_the_child(model, open_model):
    play(model, *FIRST_GAME[:6])
    ann = rename(other := open_model(), "Ann")
    play(model, *FIRST_GAME[6:])
    model.progress.tick(Kind.LESSON, "loops")
    assert tally(other, ann).wins == 1 and other.players.ticks(ann)[Kind.LESSON] == {"loops"}
    assert other.store.games.ids_played_by(ann.id) == [model.current_game.game_id]


def test_a_child_keeps_their_id_through_a_new_name_once_another_computer_knows_it(model, tmp_path):
    export(model, ben := seat(model, "Ben", Colour.ORANGE), tmp_path / "ben.dabplayer")
    assert rename(model, "Benjamin").id == ben.id


def test_one_name_added_in_two_windows_is_never_two_players(model, open_model):
    other = open_model()
    model.players.put(Profile("Ann", "star"))
    assert "already" in other.players.objection_to(Profile("ann", "leaf"))
    assert other.players.put(Profile("Ann", "leaf")).name == "Ann 2"


def test_an_opponent_from_a_cloned_computer_is_not_taken_for_our_child(
    model, open_model, elsewhere, home, tmp_path
):
    model.close()
    shutil.copytree(home, tmp_path / "clone")
    mei = rename(model := open_model(), "Mei")
    ann = seat(clone := elsewhere("clone"), "Ann")
    play(clone, *FIRST_GAME)
    export(clone, ann, file := tmp_path / "ann.dabplayer")
    (teacher := elsewhere("home")).players.reload()
    add_files(teacher, file)
    assert teacher.store.games.ids_played_by(ann.id) and not teacher.store.games.ids_played_by(
        mei.id
    )


def test_a_new_symbol_in_one_window_keeps_a_new_name_from_another(model, open_model):
    ben, other = seat(model, "Ben", Colour.ORANGE), open_model()
    rename(model, "Benjamin")
    stored = other.players.put(replace(ben, symbol="fish"), ben)
    assert (stored.name, stored.symbol) == ("Benjamin", "fish")


def test_a_window_that_has_not_heard_of_the_new_id_still_finds_the_childs_place(model):
    old, progress = model.progress.owner, model.store.progress
    progress.keep_bookmark(old, place := Bookmark("third-side", "third-side/2"))
    progress.keep_match_game(old, "game")
    rename(model, "Ann")
    assert model.progress.owner != old
    assert (progress.bookmark(old), progress.match_game(old)) == (place, "game")


def test_a_position_from_before_a_child_was_named_is_played_on_as_that_child(model):
    earlier, ann = model.session.whole, rename(model, "Ann")
    model.current_game.branch(earlier)
    orange = model.session.whole.seat(Colour.ORANGE)
    assert (orange.profile_id, orange.name) == (ann.id, "Ann")
