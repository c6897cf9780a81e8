"""Undoing a teacher's entries, a class's tournaments, and what goes on the wall."""

import contextlib
from random import Random

import pytest

from dotsboxes.club import posters
from dotsboxes.club.tournament import GameResult, System
from tests.model.test_tournaments import begin, games, id_of, opened, put

FIRST, DRAW, SECOND = GameResult.FIRST, GameResult.DRAW, GameResult.SECOND


def make_class(model, title, *names):
    model.tournaments.show_class(model.classes.add(title))
    model.classes.enrol(names)
    tournaments = begin(model, "")
    tournaments.add_pupils()
    return tournaments


@pytest.mark.parametrize("system", System)
def test_any_run_of_entries_is_undone_step_by_step(model, system):
    tournaments, dice, seen = begin(model, "A, B, C, D, E, F", system), Random(1), []
    for step in range(70):
        cup = tournaments.chosen
        one, other = dice.sample(list(cup.by_id), 2)
        late = [each for each in cup.pairings if each.is_open] or [*cup.pairings]
        with contextlib.suppress(IndexError):  # There is no game yet.
            match dice.randrange(12):
                case 0 | 1:
                    tournaments.pair({one: dice.random() < 0.8})
                case 2:
                    tournaments.swap(one, other)
                case 3:
                    tournaments.shuffle()
                case 4:
                    tournaments.keep_apart(one, other, dice.random() < 0.7)
                case 5:
                    tournaments.pair_latecomers() if step % 2 else tournaments.add_names(f"N{step}")
                case 6:
                    tournaments.put_result(
                        dice.choice([*cup.pairings]).id, dice.choice([None, DRAW])
                    )
                case _:
                    tournaments.put_result(dice.choice(late).id, dice.choice([*GameResult]))
        seen += [cup] if tournaments.chosen != cup else []
    assert len(seen) > 20
    for cup in reversed(seen):
        tournaments.undo()
        assert tournaments.chosen == cup
    assert not model.store.trash.items()


def test_undo_leaves_what_another_window_entered(open_model):
    (a := begin(model := open_model())).pair()
    put(a, FIRST, FIRST)
    put(opened(open_model()), None, SECOND)
    a.undo()
    assert "cannot be undone" in model.notices.last_answer
    a.undo()
    a.undo()
    assert games(a) == [["Ann Ben", "Cy Di Di won"]]


def test_a_swap_is_not_undone_once_its_game_has_a_result(open_model):
    (a := begin(open_model())).pair()
    a.swap(id_of(a, "Ben"), id_of(a, "Di"))
    put(opened(open_model()), FIRST)
    a.undo()
    assert games(a) == [["Ann Di Ann won", "Cy Ben"]]


def test_a_knock_outs_result_is_not_undone_under_another_windows_next_round(open_model):
    (a := begin(open_model(), system=System.KNOCK_OUT)).pair()
    put(a, FIRST, FIRST)
    (b := opened(open_model())).pair()
    a.undo()
    assert a.chosen == b.chosen


def test_a_class_has_its_own_tournaments_and_whoever_has_left_it_is_named(model):
    first = make_class(model, "Friday", "Mei", "Mei", "Ann").chosen_id
    friday, mei = model.classes.chosen_id, model.classes.pupils[0]
    tournaments = make_class(model, "Monday", "Ann", "Ben")
    assert list(tournaments.listed) == [tournaments.chosen_id]
    model.store.classes.set_archived(mei.id, True)
    tournaments.show_class(friday)
    assert list(tournaments.listed) == [first] and not tournaments.missing_pupils
    (doubt,) = tournaments.roll_call(None)
    assert tournaments.chosen.by_id[doubt.entrant].player == mei.id
    assert doubt[1:] == ("Has left the class", False)


def test_a_typed_name_becomes_the_pupil_when_the_class_is_added(model):
    model.tournaments.show_class(model.classes.add("Friday"))
    model.classes.enrol(["Ann", "Ben"])
    (tournaments := begin(model, "ben, Guest")).add_pupils()
    assert list(tournaments.chosen.labels.values()) == ["Ben", "Guest", "Ann"]


@pytest.mark.parametrize(
    ("system", "rows"),
    [
        (System.SWISS, ["1|Cy|1 (rests)|1|1", "2|Ann|+ (3)|1|2", "3|Ben|− (2)|0|3"]),
        (System.ROUND_ROBIN, ["1|Ann|×|+|1|1", "2|Ben|−|×|0|2"]),
    ],
)
def test_the_cross_table_tells_a_forfeit_from_a_game(model, system, rows):
    (tournaments := begin(model, ",".join(["Ann", "Ben", "Cy"][: len(rows)]), system)).pair()
    game = tournaments.chosen.last_pairings[0]
    is_first = game.first == id_of(tournaments, "Ann")
    put(tournaments, GameResult.FIRST_BY_FORFEIT if is_first else GameResult.SECOND_BY_FORFEIT)
    found = posters.of_cross_table(tournaments.chosen).rows[1:]
    assert ["|".join(each) for each in found] == rows


def test_the_bracket_follows_a_bye_and_a_replay_to_the_champion(model):
    (tournaments := begin(model, "Ann, Ben, Cy", System.KNOCK_OUT)).pair()
    put(tournaments, None, DRAW)
    put(tournaments, None, None, FIRST)
    tournaments.pair()
    put(tournaments, FIRST)
    assert posters.of_bracket(tournaments.chosen).rows == [
        ["Ann", "Ben", "Cy"],
        ["Ann", "Cy"],
        ["Ann"],
    ]
    assert posters.state_of(tournaments.chosen) == "Ann has won the tournament."
