"""A window's whole model, with no window, that is a teacher or a child until it is killed.

Its arguments are `teacher`, `laptop` or `shared`, and a folder of files through which it is
steered. A child's computer prints each piece of work, with whose it is, once it is stored.
"""

import json
import os
import random
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QTimer

from dotsboxes.model.app import AppModel
from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.players.progress import Kind
from dotsboxes.players.tries import TryEnding
from dotsboxes.rules import Grid
from dotsboxes.storage.store import Store
from dotsboxes.storage.tries import new_try

NAMES = ("Annabel", "Benedict", "Cleopatra")  # The laptop is the first one's own.
_MILLISECONDS = 150  # between two things that it does
_SIGNING_OUT = 0.04  # the chance of it, each time


def tell(*words: object) -> None:
    print(json.dumps(words), flush=True)


class Teacher:
    def __init__(self, model: AppModel, folder: Path) -> None:
        self._model, self._folder = model, folder
        if not model.classes.chosen:
            model.classes.add("Club")
            model.classes.enrol(NAMES)
        pupils = {each.label: (each.id, each.pictures) for each in model.classes.pupils}
        connection = model.room_loader.rooms.connection
        connection.arrived.connect(lambda: tell("open", str(connection.invitations[0]), pupils))

    def act(self) -> None:
        rooms, order = self._model.room_loader.rooms, self._folder / "close"
        if not rooms.connection.ticket:
            rooms.host_class(self._model.classes.chosen_id, 0)
        elif order.exists() and rooms.connection.is_linked:
            rooms.leave()
            order.unlink()


class Child:
    def __init__(self, model: AppModel, folder: Path, *, is_laptop: bool) -> None:
        self._model, self._folder, self._is_laptop = model, folder, is_laptop
        self._rooms = model.room_loader.rooms
        self._has_handed_in = False
        if is_laptop and not any(each.name == NAMES[0] for each in model.players.profiles):
            model.seating.choose_learner_called(NAMES[0])

    def act(self) -> None:
        rooms, is_ending = self._rooms, (self._folder / "finish").exists()
        signed_in, learner = rooms.signed_in, self._model.seating.learner
        if signed_in.lookalike:
            signed_in.answer(is_the_same=True)
        elif not rooms.connection.ticket and self._has_handed_in:
            tell("finished")
            QCoreApplication.quit()
        elif is_ending and signed_in.work.is_settled:
            self._has_handed_in = not self._is_laptop or not (
                signed_in.record and signed_in.record.is_visitor
            )
            rooms.connection.leave()
        elif not is_ending and signed_in.record and random.random() < _SIGNING_OUT:
            rooms.leave()
        elif not is_ending and learner and learner.name:  # On the laptop, that goes on at home.
            self._work(learner.name, learner.id)
        if not (rooms.connection.ticket or self._has_handed_in):
            self._sign_in(is_ending)

    def _sign_in(self, is_ending: bool) -> None:
        invitation, pupils = json.loads((self._folder / "room").read_text())
        steps = self._rooms.sign_in
        if not steps.register:
            self._rooms.accept(Invitation.parse(invitation))
            return
        name = NAMES[0 if self._is_laptop else 1] if is_ending else random.choice(NAMES)
        pupil, pictures = pupils[name]
        steps.pick_name(pupil)
        for picture in pictures:
            steps.pick_picture(picture)

    def _work(self, name: str, player: str) -> None:
        model, item = self._model, os.urandom(8).hex()
        board = model.session.board
        match random.choice(("tick", "try", "line", "line")):
            case "tick":
                model.progress.tick(Kind.PUZZLE, item)
                tell("did", name, "tick", item)
            case "try":
                model.store.tries.add(player, new_try(item, TryEnding.WRONG))
                tell("did", name, "try", item)
            case _ if not board.is_open or any(seat.is_computer for seat in board.whole.seats):
                model.current_game.game_with_a_guest(Grid.parse("3x3"), learner_starts=True)
            case _:
                line = random.choice(board.game.position.open_lines)
                board.join(line.start, line.end)
                if saved := model.current_game.saved:
                    lines = " ".join(map(str, saved.whole.game.lines))
                    tell("did", name, "position", f"{saved.result_id} {lines}")
                    if saved.whole.is_over and saved.credit.counts:
                        tell("did", name, "result", saved.result_id)


def main(role: str, folder: str) -> None:
    app, notices = QCoreApplication([]), Notices()
    preferences = Preferences(notices.disk)
    preferences.change(coach="off", starter="orange")
    model = AppModel(notices, preferences, Store(notices.disk))
    if role == "teacher":
        act = Teacher(model, Path(folder)).act
    else:
        act = Child(model, Path(folder), is_laptop=role == "laptop").act
    model.room_loader.rooms.signed_in.work.received.connect(lambda: tell("linked"))
    model.room_loader.resume()
    timer = QTimer(interval=_MILLISECONDS)
    timer.timeout.connect(act)
    timer.start()
    app.exec()
    model.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
