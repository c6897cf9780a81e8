"""A teacher's room for a class, and children who sign in to it, on loopback."""

from tests.model.rooms import connection, rooms
from tests.waiting import wait_until


def open_class(teacher, *names):
    """Makes a class of these pupils, opens its room, and returns the invitation."""
    teacher.classes.add("Friday club")
    teacher.classes.enrol(names)
    return host_class(teacher)


def host_class(teacher):
    rooms(teacher).host_class(teacher.classes.chosen_id, 0)
    wait_until(lambda: connection(teacher).is_linked)
    return connection(teacher).invitations[0]


def pupil(teacher, label):
    return next(each for each in teacher.classes.pupils if each.label == label)


def give_pictures(child, teacher, label, pictures=None):
    """Waits for the room's answer. By default the pictures are the right ones."""
    steps, listed = rooms(child).sign_in, pupil(teacher, label)
    if not (steps.register or connection(child).ticket):
        rooms(child).accept(connection(teacher).invitations[0])
    wait_until(lambda: steps.register and not connection(child).ticket)
    steps.pick_name(listed.id)
    for picture in pictures or listed.pictures:
        steps.pick_picture(picture)
    wait_until(lambda: connection(child).is_linked or not connection(child).ticket)


def sign_in(child, teacher, label):
    """Returns the child's model, once the teacher sees them in her room."""
    give_pictures(child, teacher, label)
    wait_until(lambda: connection(child).me.id in connection(teacher).people)
    return child
