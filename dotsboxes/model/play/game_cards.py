"""What the card says during a game."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from dotsboxes.i18n import _
from dotsboxes.model.analysis.hint_card import hint_card
from dotsboxes.model.play.controller import ControllerState
from dotsboxes.model.play.session import Hold, Session
from dotsboxes.model.play.toss import Stage
from dotsboxes.model.play.toss_card import toss_card
from dotsboxes.model.screens.card import CardMessage, Face, Offers, Tone, getting_ready
from dotsboxes.players.progress import Kind
from dotsboxes.records import words
from dotsboxes.rules import Player
from dotsboxes.teaching.judging import mistake_words
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.sayings import Mood, mood, saying
from dotsboxes.teaching.voice import Voice, boxes, sentences

if TYPE_CHECKING:
    from dotsboxes.model.play.game import GameActivity


_LAST_BEGINNERS_LEVEL = 2
_STRONG_MOODS = (Mood.CHEERING, Mood.SORRY, Mood.SURPRISED)  # in which a character interrupts a tip


def game_card(game: GameActivity) -> CardMessage:
    session, record = game.session, game.board.record
    if session.remote:
        from dotsboxes.model.room.game_cards import room_card  # It loads the network's code.

        return room_card(game)
    if session.toss.stage is not Stage.OFF:
        return toss_card(session, game.offer)
    if record.is_over and not game.coach.verdict:
        from dotsboxes.model.play.result_card import result_card  # A first start need not load it.

        return result_card(game)
    if coaching := hint_card(game.hinter, game.offer, game.demonstrate) or _coaching(game):
        return coaching
    if session.activity is ControllerState.GETTING_READY:
        return getting_ready()
    if session.trouble:
        return _failed(session, game.offer)
    if not session.people:
        return _watching(session, game.offer)
    if session.can_finish_early:
        return _decided(game)
    message = _chat(session)
    if not (message.title and message.face and message.face.mood in _STRONG_MOODS):
        message = _tip(game) or message
    if not session.can_undo and game.match:
        return replace(
            message, kicker=_("A match for a star"), body=_("Win this game to earn a star!")
        )
    if record.game == game.current_game.from_file:
        return replace(message, offer=game.offer("review", _("Review"), game.activities.review))
    if not session.can_undo and not session.programs and not game.viewer.progress[Kind.LESSON]:
        learn = game.offer(
            "learn", _("New here? Learn to play"), lambda: game.activities.path.go_on()
        )
        return replace(message, offer=learn)
    return message


def _coaching(game: GameActivity) -> CardMessage | None:
    coach = game.coach
    before, verdict = coach.before, coach.verdict
    voice = Voice.to(before, before.game.turn)
    if verdict:
        from dotsboxes.model.learn.lesson_offer import lesson_offer  # It loads the course's code.

        progress, seat = game.viewer.progress, before.seat_to_move
        lacked = verdict.lacked(progress.knows) if progress.is_learner(seat) else None
        why = mistake_words.explanation(verdict, voice)
        if Concept.CONTROL not in progress.known_by(seat):
            why = sentences(mistake_words.cost(verdict, voice), _("The dashed line is better."))
        return CardMessage(
            _("Uncle"),
            mistake_words.title(verdict),
            why,
            game.offer("try-again", _("Try again"), coach.try_again),
            game.offer("show-me", _("Show me"), partial(game.compare, before, verdict)),
            game.offer("play-on", _("Play on"), coach.dismiss),
            lesson_offer(game.offer, lacked, game.activities.path.open),
            face=Face.of_uncle(Mood.SURPRISED),
            is_spoken=True,
        )
    if coach.praise:
        body = _("You left {boxes}, so {rival} has to draw again after taking them.")
        body = body.format(boxes=boxes(coach.praise.left), rival=voice.rival)
        return CardMessage(
            _("Uncle"),
            _("What a clever move!"),
            body,
            face=Face.of_uncle(Mood.CHEERING),
            tone=Tone.RIGHT,
            is_spoken=True,
        )
    return None


def _decided(game: GameActivity) -> CardMessage:
    record = game.session.board.record
    leader = max(record.seats, key=lambda seat: record.score(seat.colour))
    title = _("{name} has more than half!").format(name=words.name(record, leader))
    body = _("You can finish here, or play on.")
    finish, is_ours = game.finish_action(_("Finish now")), game.session.is_here(leader)
    face = Face.of_uncle(Mood.CHEERING if is_ours else Mood.SORRY)
    return CardMessage(_("Decided"), title, body, offer=finish, face=face)


def _tip(game: GameActivity) -> CardMessage | None:
    """Tells the rules to someone who has had no lesson and has not chosen a strong opponent."""
    session, played = game.session, game.board.game
    is_strong = any(
        (seat.level or 0) > _LAST_BEGINNERS_LEVEL for seat in session.board.record.seats
    )
    if is_strong or session.programs or game.viewer.progress[Kind.LESSON]:
        return None
    say = partial(CardMessage, face=_watching_uncle(session))
    if not session.can_undo:
        return say(_("How to play"), _("Click or tap between two dots to draw a line."))
    if played.score == played.start.score:
        body = _("Draw its fourth side, and then go again.")
        return say(_("How to play"), _("Close a box to win it."), body)
    if len(played.position.open_lines) < len(played.grid.lines) // 3:
        return None
    body = _("If you draw the third side of a box, the other player can take it.")
    return say(_("Tip"), _("Watch out for the third side."), body)


def _chat(session: Session) -> CardMessage:
    """Gives a character's few words, or else Uncle's, which change only once in a game."""
    record = session.board.record
    for player, seat in zip(Player, record.seats, strict=True):
        if seat.level and (said := saying(record, player)):
            return CardMessage(
                seat.label, said, face=Face.of_level(seat.level, mood(record, player))
            )
    is_late = len(record.game.position.open_lines) <= len(record.game.grid.lines) // 3
    body = _("The end is near. Look carefully!") if is_late else _("Take your time. Have fun!")
    return CardMessage(body=body, face=_watching_uncle(session))


def _watching_uncle(session: Session) -> Face:
    """He feels with the person here, or of two people with the one who has just drawn."""
    record, people = session.board.record, session.people
    if not people or not record.game.moves:
        return Face.of_uncle()
    player = record.player(people[0].colour) if len(people) == 1 else record.game.moves[-1].player
    felt = mood(record, player)
    return Face.of_uncle(Mood.CALM if felt is Mood.THOUGHTFUL else felt)


def _failed(session: Session, offer: Offers) -> CardMessage:
    record = session.board.record
    title = _("{name} cannot go on.").format(name=words.name(record, record.seat_to_move))
    again = offer("ask-again", _("Try again"), session.ask_again)
    return CardMessage(
        _("The game is kept"),
        title,
        session.trouble,
        again,
        face=Face.of_uncle(Mood.SORRY),
        is_spoken=True,
    )


def _watching(session: Session, offer: Offers) -> CardMessage:
    is_paused = session.is_held(Hold.PAUSED)
    switch = partial(session.hold, Hold.PAUSED, not is_paused)
    action = offer("go-on", _("Go on"), switch) if is_paused else offer("pause", _("Pause"), switch)
    return CardMessage(_("Watch"), _("The computer plays both sides."), secondary=action)
