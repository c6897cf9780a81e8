"""What the card says in a room."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.model.room.rooms import Rooms
from dotsboxes.model.screens.card import Action, CardMessage, Offers
from dotsboxes.network.protocol.news import Round
from dotsboxes.network.protocol.parts import Person, Terms
from dotsboxes.players.profile import Profile
from dotsboxes.records import words
from dotsboxes.teaching.voice import boxes, sentences


def in_the_room(
    rooms: Rooms,
    offer: Offers,
    show_board: Callable[[], object],
    show_tournament: Callable[[], object],
) -> CardMessage:
    connection, lobby = rooms.connection, rooms.lobby
    if not connection.is_linked or not connection.me:
        return lost(None)
    if connection.is_paused:
        return paused()
    if connection.me.game:
        return CardMessage(
            "", _in_a_game(rooms), "", offer("game", _("Back to the game"), show_board)
        )
    if player := rooms.signed_in.lookalike:
        return _is_this_you(rooms, player, offer)
    if asker := next(iter(lobby.askers), None):
        assert asker.offer
        return CardMessage(
            _("What do you say?"),
            _("{name} wants to play with you.").format(name=asker.name),
            terms(asker.offer.terms, connection),
            offer("accept", _("Let's play!"), partial(lobby.accept, asker)),
            offer("decline", _("No, thank you"), partial(lobby.decline, asker)),
            is_spoken=True,
        )
    if lobby.asked and connection.me.offer:
        title = _("Waiting for {name}…").format(name=lobby.asked.name)
        cancel = offer("cancel", _("Cancel"), partial(lobby.decline, lobby.asked))
        return CardMessage(
            _("One moment"), title, terms(connection.me.offer.terms, connection), None, cancel
        )
    hello = _("You are {name}.").format(name=connection.me.name)
    if rooms.rounds.tournament_id:
        body = _("Each game starts by itself when both of its players are here.")
        back = offer("tournament", _("Back to the tournament"), show_tournament)
        return CardMessage(hello, _("The tournament is played in this room."), body, back)
    way_back, waiting = rooms.following.way_back(offer), _in_the_round(lobby.round, hello)
    if way_back and waiting:
        return replace(waiting, body=f"{waiting.body}\n{way_back.title}", primary=way_back.primary)
    if card := way_back or waiting:
        return card
    if rooms.signed_in.record:
        return _signed_in(rooms, hello, offer)
    if any(map(lobby.can_invite, connection.others)):
        return CardMessage(hello, _("Choose someone to play with."))
    if connection.others:
        return CardMessage(hello, _("Nobody is free to play just now."))
    body = _("On the other computer, press “New game”, then “A friend on another computer”.")
    if connection.page_url:
        body = sentences(_("A tablet or phone scans the QR code."), body)
    return CardMessage(hello, _("Waiting for a friend…"), body)


def paused() -> CardMessage:
    body = _("Nothing is lost. We will go on as soon as it can.")
    return CardMessage(_("One moment"), _("The room cannot save right now."), body, is_spoken=True)


def lost(leave: Action | None) -> CardMessage:
    body = _("Nothing is lost. We will go on as soon as the room is back.")
    return CardMessage(
        _("One moment"), _("The room does not answer."), body, offer=leave, is_spoken=True
    )


def terms(agreed: Terms, connection: RoomConnection) -> str:
    control = agreed.time_control
    parts = [words.size(agreed.grid), words.time_control(control) if control else _("No clock")]
    if agreed.handicap and (taker := connection.people.get(agreed.handicap_for or "")):
        given = _("{name} starts with {boxes}")
        parts.append(given.format(name=taker.name, boxes=boxes(agreed.handicap)))
    return "\n".join(parts)


def doing(person: Person, rooms: Rooms) -> str:
    """Returns the words beside a name in the list of those in the room."""
    if person.is_away:
        return _("not connected")
    if person.game:
        rivals = (
            e for e in rooms.connection.people.values() if e.game == person.game and e != person
        )
        return _("playing with {name}").format(name=next((each.name for each in rivals), "…"))
    if person in rooms.lobby.askers:
        return _("wants to play with you")
    return _("the host") if person.is_host else ""


def _in_the_round(now: Round, hello: str) -> CardMessage | None:
    if now.rival:
        title = _("In the tournament, you play {name} next.").format(name=now.rival)
        return CardMessage(hello, title, _("The game starts by itself when you are both ready."))
    resting = CardMessage(
        hello, _("You rest in this round."), _("Your next game starts by itself.")
    )
    return resting if now.rests else None


def _is_this_you(rooms: Rooms, player: Profile, offer: Offers) -> CardMessage:
    yes, no = (partial(rooms.signed_in.answer, is_the_same=each) for each in (True, False))
    return CardMessage(
        _("What do you say?"),
        _("{name} plays on this computer. Is that you?").format(name=player.label),
        _("Say yes only on your own computer. Your teacher then gets what you do here."),
        None,
        offer("yes", _("Yes, that is me"), yes, picture=player.symbol),
        offer("no", _("That is not me"), no),
        is_spoken=True,
    )


def _signed_in(rooms: Rooms, hello: str, offer: Offers) -> CardMessage:
    """After a yes to `_is_this_you`, it offers to take that back."""

    def part() -> None:
        rooms.signed_in.part_from_own_player()
        rooms.leave()

    body, not_me = _("Learn, solve puzzles or choose someone to play with."), None
    if player := rooms.signed_in.own_player:
        said = _("You said that the player {name} on this computer is you.")
        body = f"{body}\n\n{said.format(name=player.label)}"
        not_me = offer("no-not-me", _("That player is not me"), part)
    return CardMessage(hello, _("You are signed in."), body, offer=not_me)


def _in_a_game(rooms: Rooms) -> str:
    friend = rooms.playing.friend
    asked = friend.question if friend else None
    if friend and asked and asked.asker is friend.colour and not asked.is_declined:
        return _("Your friend has a question for you.")
    return _("It is your turn!") if rooms.playing.is_our_turn else _("You are in a game.")
