"""A teacher's room for a class, and children who sign in to it, on loopback."""

from PySide6.QtCore import QCoreApplication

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


def settle(child):
    """Waits until the teacher has all of the child's work, and the child all of theirs."""
    wait_until(lambda: rooms(child).signed_in.work.is_settled)
    return child


def sign_out(child):
    rooms(child).leave()
    wait_until(lambda: not rooms(child).signed_in.record)


def give_pictures(child, teacher, label, pictures=None):
    """Waits for the room's answer. By default the pictures are the right ones."""
    steps, listed = rooms(child).sign_in, pupil(teacher, label)
    QCoreApplication.processEvents()  # After a pupil has signed out, the names come by themselves.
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
