"""A window's whole model, with no window, that plays in a room until it is killed.

It prints each position as it comes onto its board. Its argument is `host`, an invitation, or
nothing, for a plain start.
"""

import random
import sys

from PySide6.QtCore import QCoreApplication, QTimer

from dotsboxes.model.app import AppModel
from dotsboxes.model.notices import Notices
from dotsboxes.model.play.toss import Stage
from dotsboxes.model.preferences import Preferences
from dotsboxes.network.invitation import Invitation
from dotsboxes.network.parts import Terms
from dotsboxes.records.hands import Hand
from dotsboxes.storage.store import Store

_MILLISECONDS = 15  # between two things that it does
_TERMS = Terms("4x4", "900+0")


def act(model: AppModel) -> None:
    session, rooms = model.session, model.entrance.rooms
    if session.toss.stage is Stage.TIED:
        session.toss.go_on()
    elif session.toss.stage is Stage.CHOOSING:
        session.toss.choose(random.choice(list(Hand)))
    elif session.is_bound and session.can_move:
        line = random.choice(session.board.game.position.open_lines)
        session.board.join(line.start, line.end)
    elif not session.is_bound and not rooms.lobby.asked and random.random() < 0.2:
        for other in filter(rooms.lobby.can_invite, rooms.visit.others):
            rooms.lobby.invite(other, _TERMS)


def tell(model: AppModel) -> None:
    if model.session.remote and (friend := model.entrance.rooms.playing.friend):
        print("board", friend.game_id, *model.session.board.game.lines, flush=True)


def main(way: str = "") -> None:
    app, notices = QCoreApplication([]), Notices()
    model = AppModel(notices, Preferences(notices.report), Store(notices.report, notices.withdraw))
    visit = model.entrance.rooms.visit
    visit.arrived.connect(lambda: print("arrived", *visit.invitations, flush=True))
    visit.ended.connect(lambda: print("ended", visit.why_outside, flush=True))
    model.session.board.moved.connect(lambda: tell(model))
    if way == "host":
        model.entrance.rooms.host(0)
    elif way:
        model.entrance.rooms.accept(Invitation.parse(way))
    else:
        model.entrance.resume()
    timer = QTimer(interval=_MILLISECONDS)
    timer.timeout.connect(lambda: act(model))
    timer.start()
    app.exec()


if __name__ == "__main__":
    main(*sys.argv[1:])
