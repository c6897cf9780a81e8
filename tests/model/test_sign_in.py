from tests.model.class_rooms import give_pictures, open_class, pupil, sign_in
from tests.model.rooms import connection, rooms


def test_a_child_is_let_in_by_their_pictures_and_is_then_the_pupil_on_both_computers(start):
    teacher = start("Teacher")
    open_class(teacher, "Ann", "Ben")
    ann, child = pupil(teacher, "Ann"), start("Zoe")
    give_pictures(child, teacher, "Ann", ann.pictures[::-1])
    assert rooms(child).sign_in.was_wrong and not connection(teacher).others
    sign_in(child, teacher, "Ann")
    assert [(each.name, each.player) for each in connection(teacher).others] == [("Ann", ann.id)]
    assert child.seating.learner == ann.profile
    assert connection(child).class_id == connection(teacher).class_id == teacher.classes.chosen_id
