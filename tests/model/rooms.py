"""Several models in one room, on loopback."""

import gc

from dotsboxes.model.play.toss import Stage
from dotsboxes.network.client.link import Client
from dotsboxes.network.protocol.parts import Terms
from dotsboxes.records.hands import Hand
from dotsboxes.rules import Line
from tests.network.test_games import DECIDED
from tests.waiting import wait_until

WHOLE = [*DECIDED, "c2-c3", "b3-c3"]  # Whoever starts wins it 3-1.


def rooms(model):
    return model.room_loader.rooms


def connection(model):
    return rooms(model).connection


def friend(model):
    return rooms(model).playing.friend


def moves(model):
    return list(map(str, model.session.board.game.lines))


def points(model):
    return [each.points for each in model.players.results(model.seating.learner.id)]


def host(model):
    """Returns the invitation."""
    rooms(model).host(0)
    wait_until(lambda: connection(model).is_linked)
    return connection(model).invitations[0]


def join(model, invitation):
    rooms(model).accept(invitation)
    wait_until(lambda: connection(model).is_linked)
    return model


def resume(model):
    model.room_loader.resume()
    wait_until(lambda: connection(model).is_linked)
    return model


def begin(one, other, clock=""):
    for by, to in ((one, other), (other, one)):
        invite(by, connection(to).me.id, Terms("3x3", clock))
    wait_until(lambda: one.session.is_bound and other.session.is_bound)


def invite(model, person, terms):
    wait_until(lambda: person in connection(model).people)
    rooms(model).lobby.invite(connection(model).people[person], terms)


def pick(model, hand):
    wait_until(lambda: model.session.toss.stage is Stage.CHOOSING)
    model.session.toss.choose(hand)


def toss(winner, loser):
    pick(winner, Hand.PAPER)
    pick(loser, Hand.ROCK)
    wait_until(lambda: winner.session.toss.stage is loser.session.toss.stage is Stage.DECIDED)


def draw(model, *lines):
    for line in lines:
        model.session.board.join(*Line.parse(line))


def play(models, lines):
    """Each line is drawn by whoever's turn it is, and waited for on every board."""
    for line in lines:
        wait_until(lambda: any(each.session.board.is_open for each in models))
        draw(next(each for each in models if each.session.board.is_open), line)
        wait_until(lambda line=line: all(moves(each)[-1:] == [line] for each in models))


def wait_for_notice(model, words):
    wait_until(lambda: words in model.notices.trouble + model.notices.last_answer)


def cut(model):
    """Breaks its link, which it then mends by itself."""
    clients = (each for each in gc.get_objects() if type(each) is Client and each._link)
    link = next(each._link for each in clients if each._hello.key == connection(model).ticket.key)
    connection(model)._relay.to_network(link.transport.abort)
    wait_until(lambda: not connection(model).is_linked)
