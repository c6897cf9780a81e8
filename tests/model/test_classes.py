import itertools
import time

import openpyxl
import pytest

from dotsboxes.club.register import MOST_PUPILS, Newcomer
from dotsboxes.model.club.enrolment import Enrolment
from dotsboxes.model.club.work_adder import NOBODY, WorkAdder
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import LONGEST_NAME, Profile
from dotsboxes.players.progress import Kind
from dotsboxes.players.result import Result
from dotsboxes.rules.ending import Ending
from dotsboxes.storage import player_file, pupil_codes, results, rows, trash
from dotsboxes.storage.window_state import WindowStateFile


@pytest.fixture
def classes(model):
    model.classes.add("Oak")
    model.classes.enrol(["Ada Stone", "王小明", "王小明"])
    return model.classes


def labels(classes):
    return [each.label for each in classes.pupils]


def tick(model, pupil):
    row = {"player": pupil.id, "kind": Kind.PUZZLE, "item": "one"}
    model.store.database.change(lambda db: rows.add(db, "progress", row))


def ticks(model, pupil):
    return model.store.progress.ticks(pupil.id)[Kind.PUZZLE]


def test_namesakes_differ_in_label_symbol_and_pictures_and_are_no_players_here(model, classes):
    _ada, one, two = classes.pupils
    assert labels(classes) == ["Ada Stone", "王小明 (1)", "王小明 (2)"]
    assert one.symbol != two.symbol and one.pictures != two.pictures
    assert model.players.put(Profile("Ada Stone", "fish")).name == "Ada Stone"
    assert len(model.players.profiles) == 2
    classes.archive(one)
    assert labels(classes) == ["Ada Stone", "王小明 (2)"]


def test_long_names_get_labels_that_fit_a_room_and_still_differ(classes):
    classes.enrol(["Alexandra Montgomery-Smith", "Alexandra Montgomery-Jones"])
    assert labels(classes)[3:] == ["Alexandra M.", "Alexandra M. (2)"]
    classes.enrol(["W" * 40, "W" * 41])
    assert len(set(labels(classes))) == 7 and max(map(len, labels(classes))) == LONGEST_NAME


def test_the_same_list_adds_nobody_after_a_renaming_or_an_archiving(classes):
    ada, one, _two = classes.pupils
    classes.rename_pupil(one, "大明")
    classes.archive(ada)
    classes.enrol(["ADA  STONE", "王小明", "王小明"])
    classes.enrol(["大明"])
    assert labels(classes) == ["大明", "王小明"] and classes.pupils[0].id == one.id
    classes.enrol(["王小明"] * 3)
    assert classes.bring_back(ada)
    assert labels(classes) == ["Ada Stone", "大明", "王小明 (2)", "王小明 (3)"]


def test_she_corrects_and_drops_names_before_they_are_added(classes):
    enrolment, text = Enrolment(classes), "Ada Stone\nBenn\nCleo\nDev"
    enrolment.read_text(text)
    enrolment.correct(1, "Ben", is_wanted=True)
    enrolment.correct(2, "Cleo", is_wanted=False)
    enrolment.correct(3, "Dev 07700 900123", is_wanted=True)
    assert "Only names" in enrolment.trouble
    enrolment.read_text(text + "\nEli")
    assert enrolment.remarks() == ["In the class already", "", "Left out", "", ""]
    assert len(classes.pupils) == 3 and enrolment.add()
    assert labels(classes)[3:] == ["Ben", "Dev", "Eli"]
    (again := Enrolment(classes)).read_text(text)
    assert [each.name for each in again.wanted] == ["Cleo"]
    again.correct(0, "Ada Stone", is_wanted=True)
    assert again.add() and "Ada Stone (2)" in labels(classes)


def test_a_full_class_takes_nobody_more(classes):
    many = [Newcomer(f"Kim {number}", "") for number in range(MOST_PUPILS - 3)]
    assert not classes.enrol_all([*many, Newcomer("Zoe", "")]) and len(classes.pupils) == 3
    assert classes.enrol_all(many)
    assert len({each.pictures for each in classes.pupils[:132]}) == 132
    classes.archive(ada := classes.pupils[0])
    classes.enrol(["Zoe"])
    assert not classes.bring_back(ada)


def test_new_pictures_are_nobody_elses(classes):
    before = [each.pictures for each in classes.pupils]
    classes.reset_pictures(classes.pupils[0])
    after = [each.pictures for each in classes.pupils]
    assert after[0] not in before and after[1:] == before[1:]


def test_a_deleted_class_comes_back_whole_or_goes_with_its_work(model, classes):
    oak = classes.chosen
    tick(model, ada := oak.pupils[0])
    classes.add("Elm")
    assert classes.objection_to_title(" oak", is_new=False)
    assert not classes.objection_to_title("ELM", is_new=False)
    classes.choose(oak.id)
    classes.delete()
    assert classes.chosen.title == "Elm"
    classes.undo()
    assert classes.chosen == oak and ticks(model, ada) and not classes.can_undo
    classes.delete()
    model.store.database.change(lambda db: trash.empty(db, time.time() + 1))
    assert not ticks(model, ada) and not model.store.database.query("SELECT * FROM pupils")
    assert len(model.store.database.query("SELECT * FROM players")) == 1


def test_erasing_a_pupil_leaves_no_trace_and_spares_a_namesake(model, classes, home):
    ada, one, two = classes.pupils
    tick(model, two)
    people = {each.player: each for each in model.eraser.people}
    assert people[one.id].label.endswith("Oak: 王小明 (1)")
    for pupil in (ada, one):
        list(model.eraser.erasing(people[pupil.id], WindowStateFile()))
    assert labels(classes) == ["王小明"] and ticks(model, two)
    assert not any(b"Ada Stone" in e.read_bytes() for e in home.rglob("*") if e.is_file())


def test_erasing_a_pupil_takes_their_label_out_of_classmates_results(model, classes):
    classes.enrol(["Alexandra Montgomery Featherstonehaugh"])
    ada, one, two, long = classes.pupils
    for number, rival in enumerate((one, two, long)):
        result = Result(
            f"g{number}", 1, "3x3", Occupant(), rival.label, None, 1, Ending.TIME, False
        )
        model.store.database.change(lambda db, made=result: results.record(db, ada.id, made))
    people = {each.player: each for each in model.eraser.people}
    assert None not in people  # A label is not offered as one more child.
    for pupil, left in ((long, [one.label, two.label]), (two, [one.label]), (one, [])):
        list(model.eraser.erasing(people[pupil.id], WindowStateFile()))
        assert [e.opponent_name for e in model.store.results.of(ada.id) if e.opponent_name] == left


def test_classes_travel_in_a_backup_and_the_later_change_holds(model, classes, elsewhere, tmp_path):
    tick(model, ada := classes.pupils[0])
    model.file_saver.save_everything(path := tmp_path / "all.dabbackup")
    other = elsewhere()
    other.players.put(Profile("Ada Stone", "fish"))
    list(other.adder_of([path]).steps())
    assert other.classes.chosen == classes.chosen and ticks(other, ada)
    other.classes.reset_pictures(ada)
    other.classes.rename("Ash")
    changed = other.classes.chosen
    other.classes.delete()
    list(other.adder_of([path]).steps())
    assert other.classes.chosen == changed


def test_one_pupils_file_is_not_given_to_another(model, classes, tmp_path):
    ada, one, _two = classes.pupils
    file = model.store.database.read(lambda db: player_file.without_games(db, ada.id))
    (path := tmp_path / "Ada.dabplayer").write_bytes(file.as_bytes())
    list((adder := WorkAdder(model.store, classes)).reading([path]))
    assert not adder.objection_to(ada) and "another pupil's" in adder.objection_to(one)
    classes.archive(ada)
    classes.rename_pupil(one, ada.name)
    assert adder.guess(file) == NOBODY and "another pupil's" in adder.objection_to(one)


@pytest.mark.parametrize("ending", ["pictures", "archiving", "erasing"])
def test_a_pupils_code_ends_for_good_and_a_classmates_does_not(model, classes, tmp_path, ending):
    codes, ada = classes.give_codes(classes.pupils).by_pupil, classes.pupils[0]
    model.file_saver.save_everything(backup := tmp_path / "all.dabbackup")
    if ending == "erasing":
        (person,) = (each for each in model.eraser.people if each.player == ada.id)
        list(model.eraser.erasing(person, WindowStateFile()))
    else:
        (classes.reset_pictures if ending == "pictures" else classes.archive)(ada)
        classes.bring_back(ada)
        list(model.adder_of([backup]).steps())
    spent = model.store.database.change(
        lambda db: [pupil_codes.spend(db, e.id, code, time.time()) for e, code in codes.items()]
    )
    assert spent == [False, True, True]


def test_a_code_is_not_in_a_childs_file(model, classes, tmp_path):
    ada = classes.pupils[0]
    list(model.file_saver.saving_player(ada.profile, before := tmp_path / "before.dabplayer"))
    classes.give_codes([ada])
    list(model.file_saver.saving_player(ada.profile, after := tmp_path / "after.dabplayer"))
    assert before.read_bytes() == after.read_bytes()


def test_a_sheet_that_is_too_long_says_so_and_no_other_is_taken_for_it(model, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Oak"
    for letters in itertools.product("bdfgkl", repeat=3):
        book.active.append(["Ada S{}a{}e{}".format(*letters)])
    book.create_sheet("Staff").append(["Jo Marsh"])
    book.save(path := tmp_path / "school.xlsx")
    model.classes.add("Oak")
    (enrolment := Enrolment(model.classes)).read_file(path)
    assert [each.title for each in enrolment.lists] == ["Staff", "Oak"]
    assert "too long" in enrolment.trouble and not enrolment.entries
    enrolment.choose(0)
    assert [each.name for each in enrolment.entries] == ["Jo Marsh"] and not enrolment.trouble
