"""The failing disk, the trash, erasing, and the file of everything."""

import shutil
import time
from dataclasses import replace

import pytest

from dotsboxes.club.plans import plans
from dotsboxes.club.tournament import Entrant, GameResult, System, Tournament
from dotsboxes.model.data import trash_words
from dotsboxes.players.profile import Profile
from dotsboxes.players.progress import Kind
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.storage import backups, schema
from dotsboxes.storage.window_state import WindowStateFile
from tests.disks import files_with, full_disk, run_sql
from tests.games import FIRST_GAME, SAMPLES
from tests.model.playing import add_files, finish, play, seat, tally


@pytest.fixture
def old(home, open_model):
    """A model on the last release's sample home, without the room that was open there."""
    ignored = shutil.ignore_patterns("rooms")
    shutil.copytree(SAMPLES / "homes" / "51e377e", home, ignore=ignored)
    (model := open_model()).preferences.change(language="en")
    return model


def trash(model):
    return {trash_words.what(item): item.deletion.id for item in model.store.trash.items()}


def contents(model):
    """Every row, but for the blank game and the order in which games were on the board."""
    skipped = {"former_ids", *schema.tables_of("room"), *schema.tables_of("ticket")}
    blank = "game IN (SELECT game FROM game_lines)"
    return {
        table: [
            {key: row[key] for key in columns if key != "opened"}
            for row in model.store.database.query(
                f"SELECT * FROM {table} WHERE {blank if table in schema.tables_of('game') else 1}"
            )
        ]
        for table, columns in schema.tables().items()
        if table not in skipped
    }


def erase(model, name):
    (person,) = (each for each in model.eraser.people if each.label == name)
    finish(model.eraser.erasing(person, WindowStateFile()))


def test_a_full_disk_is_told_each_time_and_its_notice_goes_after_a_good_save(model, open_model):
    for moves in (FIRST_GAME[:6], FIRST_GAME[6:]):
        with full_disk():
            play(model, *moves)
            model.store.run_upkeep()
            assert (
                "Saving does not work" in model.notices.trouble and model.notices.disk.has_unsaved
            )
        model.store.run_upkeep()
        assert not model.notices.trouble and not model.notices.disk.has_unsaved
    assert tally(open_model()).wins == 1


def test_what_waited_for_the_disk_is_saved_at_the_close(model, open_model):
    with full_disk():
        model.players.put(Profile("Ann", "star"))
        model.preferences.change(sound=False)
        assert model.notices.trouble.count("Saving does not work") == 1
    model = open_model(after=model)
    assert model.players.profiles[-1].name == "Ann" and not model.preferences.settings.sound


def test_all_that_is_deleted_comes_back_from_one_place_after_a_restart(old, open_model):
    before = contents(old)
    old.library.reload()
    finish(old.library.deleting([game for game in old.library.games if game.is_finished][:3]))
    old.progress.reset_puzzles(old.progress[Kind.PUZZLE])
    old.players.delete(old.players.profiles[1])
    old = open_model(after=old)
    names = ["The player 小明", "The progress of Ann", "3 games"]
    assert list(trash(old))[:3] == names
    for name in names:
        old.store.trash.bring_back(trash(old)[name])
    assert contents(old) == before


def test_a_reset_path_comes_back_beside_what_was_done_since(old):
    ticks, mistakes = old.progress.ticks, old.store.mistakes.of(old.progress.owner)
    old.progress.reset_path()
    assert not old.progress[Kind.LESSON] and not old.store.mistakes.of(old.progress.owner)
    old.progress.tick(Kind.LESSON, "loops")
    old.store.trash.bring_back(trash(old)["The progress of Ann"])
    old.reload()
    assert old.progress.ticks == ticks | {Kind.LESSON: ticks[Kind.LESSON] | {"loops"}}
    assert old.store.mistakes.of(old.progress.owner) == mistakes


@pytest.mark.parametrize(("days", "is_kept"), [(29.9, True), (30.1, False)])
def test_the_trash_keeps_things_for_30_days(model, monkeypatch, home, days, is_kept):
    ben = seat(model, "Ben", Colour.ORANGE)
    play(model, *FIRST_GAME)
    model.library.reload()
    finish(model.library.deleting(model.library.games))
    model.players.delete(ben)
    later = time.time() + days * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    model.store.trash.empty_old()
    assert len(trash(model)) == 2 * is_kept
    for table in ("game_lines", "results"):
        assert bool(run_sql(home / "games.db", f"SELECT * FROM {table}")) == is_kept


def test_a_player_who_comes_back_to_a_taken_name_gets_a_number(model):
    model.players.delete(seat(model, "Ben"))
    seat(model, "Ben")
    model.players.undo()
    assert [each.name for each in model.players.profiles] == ["Ben 2", "Ben"]


@pytest.mark.parametrize("name", ["小明", "<b>&x", "Dora  ·  deleted"])
def test_an_erased_child_is_in_none_of_our_files(old, open_model, home, name):
    listed, word = len(old.store.games.summaries()), name.removesuffix("  ·  deleted")
    old.review(old.store.games.summaries()[5].id)
    old.reviewer.go_to_step(1)
    old.reviewer.set_note(f"Well done, {word}!")
    old = open_model(after=old)
    ann = tally(old)
    erase(old, name)
    assert "Erased" in old.notices.last_answer and backups.listed()
    assert (tally(old), len(old.store.games.summaries())) == (ann, listed)
    assert old.store.database.query("SELECT 1 FROM notes WHERE note = 'Well done, …!'")
    old.close()
    assert files_with(word, home) == [] and files_with("Ann", home)


def test_erasing_takes_earlier_names_too_and_spares_other_children(model, open_model, home):
    seat(model, "Zelda Quill")
    zed = seat(model, "Zeddy", Colour.ORANGE)
    play(model, *FIRST_GAME)
    model.review()
    model.reviewer.go_to_step(1)
    model.reviewer.set_note("ZELDA beat Zelda Quill. Zeddy! Zeldas")
    model = open_model(after=model)
    model.players.put(replace(zed, name="Zelda"))
    erase(model, "Zelda")
    assert model.session.whole.comments == {1: "… beat Zelda Quill. …! Zeldas"}
    assert [each.name for each in model.session.whole.seats] == ["", "Zelda Quill"]
    model.close()
    assert files_with("Zeddy", home) == []


@pytest.mark.parametrize(
    ("name", "other", "note", "left"),
    [
        ("Will Stone", "Ben", "Will will see it. Willow", "… will see it. Willow"),
        ("Ada Stone", "Ada Reed", "Ada Stone beat Ada", "… beat Ada"),
        ("will stone", "Ben", "Will will see it", "… will see it"),
        ("Ada Stone", "ada reed", "Ada won", "Ada won"),
        ("Mary Stone", "Mary-Jane Fox", "Mary beat Mary-Jane", "… beat Mary-Jane"),
        ("Mr Smith", "Ben", "Mr Jones saw it", "Mr Jones saw it"),
        ("Player 2", "Ben", "Player of the week", "Player of the week"),
        ("王小明", "Ben", "小明看见了", "…看见了"),
        ("高兴", "Ben", "高兴很有兴趣", "…很有兴趣"),
    ],
)
def test_erasing_takes_a_first_name_that_is_nobody_else_s(model, name, other, note, left):
    seat(model, other)
    seat(model, name, Colour.ORANGE)
    play(model, *FIRST_GAME)
    model.review()
    model.reviewer.go_to_step(1)
    model.reviewer.set_note(note)
    erase(model, name)
    assert model.session.whole.comments == {1: left}
    assert [each.label for each in model.session.whole.seats] == ["Orange", other]


def test_a_long_text_is_shown_from_just_before_the_name(model):
    seat(model, "Zelda")
    model.store.classes.add("word " * 30 + "by Zelda " + "word " * 30)
    (shown,) = model.eraser.texts_naming(*model.eraser.people)
    assert "word by Zelda word" in shown and len(shown) <= 80


def test_a_class_s_place_in_the_ready_lessons_goes_to_another_computer(model, elsewhere, tmp_path):
    first, second, third = plans()[:3]
    model.classes.add("Friday club")
    model.plan_place.go_to(first, first.parts[0])
    model.file_saver.save_everything(older := tmp_path / "older.dabbackup")
    model.plan_place.go_to(third, third.parts[0])
    model.plan_place.go_to(first, first.parts[-1])
    model.plan_place.go_to(second, second.parts[1])
    model.file_saver.save_everything(newer := tmp_path / "newer.dabbackup")
    place = (other := elsewhere()).plan_place
    for file in (older, newer, older):
        add_files(other, file)
    assert (place.plan, place.part) == (second, second.parts[1])
    assert (place.begun, place.taught) == ({1, 2, 3}, {1})


def test_erasing_a_deleted_child_leaves_their_namesake(model):
    model.players.delete(seat(model, "Ben"))
    ben = seat(model, "Ben", Colour.ORANGE)
    play(model, *FIRST_GAME)
    erase(model, "Ben  ·  deleted")
    assert model.players.find(ben.id) == ben and tally(model, ben).wins == 1 and not trash(model)


def test_another_window_does_not_write_an_erased_name_back(model, open_model, home):
    seat(model, "Zelda", Colour.ORANGE)
    play(model, *FIRST_GAME[:6])
    erase(other := open_model(), "Zelda")
    play(model, *FIRST_GAME[6:])
    for each in (model, other):
        each.close()
    assert files_with("Zelda", home) == []


def test_an_erasing_that_the_disk_refuses_says_so_and_can_be_done_again(model):
    seat(model, "Zelda")
    with full_disk():
        erase(model, "Zelda")
    assert "did not work" in model.notices.last_answer
    erase(model, "Zelda")
    assert not model.eraser.people


def test_everything_is_saved_to_one_file_and_restored_on_another_computer(old, elsewhere, tmp_path):
    old.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    other = elsewhere()
    for _twice in range(2):
        add_files(other, file)
        assert contents(other) == contents(old)
    assert other.preferences.settings == old.preferences.settings


def test_restoring_an_older_file_undoes_nothing_that_came_after(old, tmp_path):
    old.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    old.current_game.choose_opponent(None)
    play(old, str(old.session.board.game.position.open_lines[0]))
    old.progress.tick(Kind.LESSON, "loops")
    after = contents(old)
    add_files(old, file)
    assert contents(old) == after


def test_what_cannot_be_saved_at_home_is_in_the_file_of_everything(
    home, open_model, elsewhere, tmp_path
):
    home.write_text("a file where the folder should be")
    (model := open_model()).current_game.choose_opponent(None)
    play(model, *FIRST_GAME)
    model.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    add_files(other := elsewhere(), file)
    assert model.notices.disk.has_unsaved and tally(other).wins == 1


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_text("hello" * 500), "not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (lambda file: run_sql(file, "DROP TABLE notes"), "damaged"),
        (lambda file: run_sql(file, "PRAGMA user_version = 99"), "newer"),
        (lambda file: file.unlink(), "no such file"),
    ],
)
def test_a_bad_file_of_everything_names_its_fault_and_adds_nothing(
    model, elsewhere, tmp_path, harm, cause
):
    play(model, *FIRST_GAME)
    model.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    harm(file)
    add_files(other := elsewhere(), file)
    assert cause in other.notices.last_answer and not other.store.games.summaries()


def test_restoring_a_file_in_whose_trash_a_tournament_is_leaves_ours_alone(old, tmp_path):
    ids = old.store.tournaments.ids()
    deletion = old.store.tournaments.delete(ids[0])
    old.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    old.store.trash.bring_back(deletion)
    add_files(old, file)
    assert old.store.tournaments.ids() == ids


@pytest.mark.parametrize("stays_erased", [True, False])
def test_an_erased_child_comes_back_from_a_file_only_if_someone_says_so(
    old, home, tmp_path, stays_erased
):
    old.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    erase(old, "小明")
    assert add_files(old, file, one_child=stays_erased) == [("小明", None)]
    assert ("小明" not in [each.name for each in old.players.profiles]) == stays_erased
    old.close()
    assert (not files_with("小明", home)) == stays_erased


def test_erasing_a_player_spares_an_entrant_who_has_their_name_and_another_id(model):
    entrants = (Entrant("Mei", player=seat(model, "Mei").id), Entrant("Mei", player="another"))
    cup = model.store.tournaments.add(Tournament("Cup", System.SWISS, Grid(3, 3), entrants))
    erase(model, "Mei")
    assert [each.name for each in model.store.tournaments.get(cup).entrants] == ["", "Mei"]
    assert "Someone else has that name" in model.notices.last_answer


def test_what_was_open_during_an_erasing_does_not_bring_the_name_back(model, open_model, home):
    zelda = seat(model, "Zelda", Colour.ORANGE)
    play(model, *FIRST_GAME)
    model.review()
    model.reviewer.try_path(model.session.whole.game.lines[3:4])
    erase(other := open_model(), "Zelda")
    model.reviewer.delete()
    model.players.put(replace(zelda, symbol="fish"), zelda)
    for each in (model, other):
        each.close()
    assert files_with("Zelda", home) == []


def test_erasing_mends_a_damaged_file_first(model, open_model, home):
    seat(model, "Zelda")
    model.progress.tick(Kind.STEP, "ticked")
    model = open_model(after=model)
    model.store.database.file.close()
    data = bytearray((home / "games.db").read_bytes())
    page = data.index(b"ticked") // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    (home / "games.db").write_bytes(data)
    erase(model, "Zelda")
    model.close()
    assert files_with("Zelda", home) == []


def test_each_of_two_entrants_of_one_name_can_be_erased_alone(model):
    entrants = tuple(map(Entrant, ("Mei", "Mei", "Gus")))
    cup = model.store.tournaments.add(Tournament("Cup", System.SWISS, Grid(3, 3), entrants))
    seat(model, "Gus")
    for label in ("Mei  ·  Cup (2)", "Gus"):
        erase(model, label)
    assert [each.name for each in model.store.tournaments.get(cup).entrants] == ["Mei", "", "Gus"]


def test_a_note_that_is_open_in_another_window_does_not_bring_an_erased_name_back(
    model, open_model, home
):
    seat(model, "Zelda")
    play(model, *FIRST_GAME)
    model.review()
    model.reviewer.go_to_step(1)
    model.reviewer.set_note("Well done, Zelda.")
    erase(other := open_model(), "Zelda")
    for text in ("Well done, Zelda. A", "Well done, Zelda. Ag", "Well done, Zelda. Again"):
        model.reviewer.set_note(text)
    assert model.session.whole.comments == {1: "Well done, …. Again"}
    for each in (model, other):
        each.close()
    assert files_with("Zelda", home) == []


def test_whoever_plays_here_keeps_their_seat_through_a_restore(model, elsewhere, tmp_path):
    seat(model, "Kim", Colour.ORANGE)
    model.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    (other := elsewhere()).players.put(replace(other.seating.learner, name="Lou"))
    add_files(other, file)
    assert other.seating.learner.name == "Lou"


def test_a_tournament_that_differs_in_a_file_becomes_a_marked_copy_once(old, tmp_path):
    tournaments, sets = old.store.tournaments, old.store.puzzle_sets
    ids, puzzles = tournaments.ids(), sets.get(sets.ids()[0])
    old.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    game = next(each for each in tournaments.get(ids[0]).pairings if each.result)
    tournaments.put_result(ids[0], game.id, next(e for e in GameResult if e != game.result))
    sets.remove_puzzle(sets.ids()[0], puzzles.puzzles[0].id)
    add_files(old, file)
    assert "both are kept" in old.notices.last_answer and sets.get(sets.ids()[0]) == puzzles
    add_files(old, file)
    copy, *others = tournaments.ids()
    assert others == ids and tournaments.get(copy).title.endswith("(from a file)")


def test_an_entrant_of_several_old_tournaments_is_erased_from_them_all(old):
    (label,) = (each.label for each in old.eraser.people if each.name == "Di")
    erase(old, label)
    names = [row["name"] for row in old.store.database.query("SELECT name FROM entrants")]
    assert names.count("") == 3 and "Di" not in names


def test_the_file_of_everything_has_no_key_or_work_that_waits_for_a_teacher(model, tmp_path):
    for sql in (
        "INSERT INTO sign_ins VALUES ('p1', 'c1', 'p1', 'SECRET', 0, '', 0)",
        "INSERT INTO unsent_work VALUES ('w1', 'c1', 'p2', 'SECRET', '{}')",
    ):
        model.store.database.change(lambda db, sql=sql: db.execute(sql))
    assert model.file_saver.save_everything(file := tmp_path / "all.dabbackup")
    assert b"SECRET" not in file.read_bytes()
