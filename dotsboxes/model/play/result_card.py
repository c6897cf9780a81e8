"""What the card says when a game is over, and what it offers to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from dotsboxes.i18n import _, ngettext
from dotsboxes.model.play.session import Session
from dotsboxes.model.screens.card import Action, CardMessage, Face
from dotsboxes.players.levels import LEVELS, level_name
from dotsboxes.players.progress import Kind
from dotsboxes.players.stars import first_win
from dotsboxes.records import words
from dotsboxes.records.record import Colour
from dotsboxes.teaching.course import path_words
from dotsboxes.teaching.course.next_step import suggestion, suited_rung
from dotsboxes.teaching.course.path import Match
from dotsboxes.teaching.course.stars import bouts_to_win
from dotsboxes.teaching.sayings import Mood, comfort, mood, saying

if TYPE_CHECKING:
    from dotsboxes.model.play.game import GameActivity

_SENTENCES = 2  # on the card, where the words beside a new star count as one
_OUTGROWN = 2  # stars of a match, after which the next character is offered


def result_card(game: GameActivity) -> CardMessage:
    session, record = game.session, game.session.board.record
    listener, outcome = session.listener, record.outcome
    room = _SENTENCES - sum(len(reward.new) for reward in game.rewards)
    kind, face = "", Face.of_uncle(Mood.PLEASED if record.winner is None else Mood.CHEERING)
    if listener is not None and outcome and outcome.winner == listener.other:
        kind = comfort(record, listener)
        face = Face.of_uncle(Mood.PLEASED if len(session.people) > 1 else Mood.SORRY)
        if len(session.people) > 1:
            name = words.name(record, record.seats[listener])
            kind = _("To {name}: {words}").format(name=name, words=kind)
    elif listener is not None and (level := record.seats[listener.other].level):
        kind = saying(record, listener.other) if room > 0 else ""
        face = Face.of_level(level, mood(record, listener.other))
    review = game.offer("story", _("Review"), game.tell_story)
    again = game.offer("play-again", _("Play again"), game.current_game.rematch)
    harder = None
    if match := game.match:
        again, offer = _after_match(game, match)
        harder = _next_character(game, match)
        if record.winner != listener:
            kind = path_words.easier(record, game.activities.path.matches.next_bout(match)) or kind
        stars = "★" * game.activities.path.stars(match)
        is_told = not stars or any(reward.new for reward in game.rewards)
        tally = "" if is_told else _("Your stars in this match: {stars}").format(stars=stars)
    elif session.remote:  # Results do not tell one computer's guests from another's.
        offer, tally = None, ""
    else:
        offer, tally = _suggested(game), _tally(game)
    if not match and _is_time_to_learn(game):
        learn = game.offer("learn", _("Start learning"), game.activities.path.go_on)
        again, offer = learn, offer or again
    sentences = list(filter(None, [_standing_of_game(session), kind, tally if room > 0 else ""]))
    body, title = "\n".join(sentences[: max(1, room)]), words.state(record)
    card = CardMessage(
        _("Game over"), title, body, again, review, offer=offer, second_offer=harder, face=face
    )
    for reward in game.rewards:
        card = reward.told_on(card, game)
    return card


def _after_match(game: GameActivity, match: Match) -> tuple[Action, Action | None]:
    """Returns the main button and one other. Both stay on the path."""
    path, outcome, offer = game.activities.path, game.board.record.outcome, game.offer
    play = partial(path.open, match)
    if outcome and outcome.winner == game.session.listener:
        more = None
        if bouts_to_win(match, game.viewer.progress.ticks):
            grid, _side, rung, _head_start = path.matches.next_bout(match)
            text = _("Next star: {name} on {columns}×{rows}")
            text = text.format(name=rung.label, columns=grid.columns, rows=grid.rows)
            more = offer("next-star", text, play)
        return offer("continue", _("Continue"), path.go_on), more
    again = offer("play-again", _("Play again"), play)
    if path.is_passed(match):
        return again, offer("continue", _("Continue on my path"), path.go_on)
    stop = path.preparation_for(match)
    text = _("First learn more: {name}").format(name=path_words.name(stop))
    return again, offer("learn", text, partial(path.open, stop))


def _next_character(game: GameActivity, match: Match) -> Action | None:
    """It is a game off the path, so that Continue skips no lesson afterwards."""
    record, level, progress = game.board.record, match.level + 1, game.viewer.progress
    has_outgrown = game.activities.path.stars(match) >= _OUTGROWN
    if record.winner != game.session.listener or not has_outgrown or level not in LEVELS:
        return None
    grid, results = record.game.grid, game.current_game.seating.players.results(progress.owner)
    play = partial(game.current_game.new_game_against, suited_rung(level, results, grid), grid)
    return game.offer("suggested", _("Play {name}").format(name=level_name(level)), play)


def _is_time_to_learn(game: GameActivity) -> bool:
    """It is true after a first win against a character, for a player who has begun no lesson."""
    progress, wins = game.viewer.progress, set(map(first_win, LEVELS))
    is_first = any(
        wins.intersection(reward.new) and progress.belongs_to(reward.owner)
        for reward in game.rewards
    )
    return is_first and not (progress[Kind.STEP] or progress[Kind.LESSON])


def _suggested(game: GameActivity) -> Action | None:
    """Offers an even match after a game against the computer, unless this was one."""
    current_game, record = game.current_game, game.session.board.record
    person, last = record.seat(current_game.rival.colour.other).profile_id, current_game.rival.rung
    if not last or not person or game.viewer.preferences.settings.coach == "off":
        return None
    results = current_game.seating.players.results(person) if game.session.credit.counts else []
    if not (suggested := suggestion(results, last, record.game.grid)):
        return None
    rung, grid = suggested
    if grid != record.game.grid:
        text = _("Try {name} on {columns}×{rows}")
    elif rung.number > last.number:
        text = _("Try a harder game: {name}")
    else:
        text = _("Try an easier game: {name}")
    text = text.format(name=rung.label, columns=grid.columns, rows=grid.rows)
    return game.offer("suggested", text, partial(current_game.new_game_against, rung, grid))


def _tally(game: GameActivity) -> str:
    """Counts the wins of these two, from the results of one who is a player here."""
    record = game.session.board.record
    one, other = sorted(map(record.seat, Colour), key=lambda seat: not seat.profile_id)
    tally = (
        game.current_game.seating.players.tally(one.profile_id, other.occupant)
        if one.profile_id
        else None
    )
    if not tally or not any(tally):
        return ""
    wins = {one.colour: tally.wins, other.colour: tally.losses}
    counts = [f"{words.name(record, record.seat(colour))}: {wins[colour]}" for colour in Colour]
    if tally.draws:
        counts.append(
            ngettext("{count} draw", "{count} draws", tally.draws).format(count=tally.draws)
        )
    return f"{_('Games won so far')}\n{'  ·  '.join(counts)}"


def _standing_of_game(session: Session) -> str:
    record, credit = session.board.record, session.credit
    if not any(seat.profile_id for seat in session.people):
        return ""
    if not credit.counts:
        return _("This game is just for practice. It does not count.")
    was_helped = record.winner is not None and record.seats[record.winner].colour in credit.helped
    return _("A line was taken back.") if was_helped and session.remote else ""
