"""What the coach says during a game and after it."""

from functools import partial

from dotsboxes.i18n import _
from dotsboxes.records import words
from dotsboxes.records.levels import level_name
from dotsboxes.records.result import DRAW
from dotsboxes.rules import Grid
from dotsboxes.teaching import mistake_words
from dotsboxes.teaching.lessons import Lesson
from dotsboxes.teaching.next_step import next_step
from dotsboxes.teaching.voice import Voice, boxes
from dotsboxes.ui.pages.play.parts import PlayParts
from dotsboxes.ui.widgets.card import Choice, Message


def coach_message(parts: PlayParts) -> Message | None:
    coach = parts.coach
    before, verdict = coach.before, coach.verdict
    voice = Voice.to(before, before.game.turn)
    if verdict:
        return Message(
            _("Coach"),
            mistake_words.title(verdict),
            mistake_words.explanation(verdict, voice),
            Choice(_("Try again"), coach.try_again),
            Choice(_("Show me"), lambda: parts.demonstrate(before, verdict.line, verdict.better)),
            Choice(_("Play on"), coach.dismiss),
            is_spoken=True,
        )
    if coach.praise:
        body = _("You left {boxes}, so {rival} has to draw again after taking them.")
        body = body.format(boxes=boxes(coach.praise.left), rival=voice.rival)
        return Message(_("Coach"), _("You found the trick!"), body, is_spoken=True)
    return None


def suggestion(parts: PlayParts) -> tuple[str, Choice] | None:
    """After a run of wins or losses: a sentence, and its button."""
    table, grid = parts.table, parts.session.board.game.grid
    rival, person = table.rival, parts.session.board.record.seat(table.rival.colour.other)
    if (
        not (level := rival.level)
        or not person.profile_id
        or parts.preferences.settings.coach == "off"
    ):
        return None
    results = parts.players.by_opponent(person.profile_id).get(rival.occupant, [])
    leads = [each.points - DRAW for each in reversed(results) if each.size == str(grid)]
    step = next_step(leads, level, grid, parts.progress.lessons)
    if isinstance(step, Lesson):
        offer = _("Lesson {number}: {title}").format(number=step.number, title=_(step.title))
        return _("A lesson could help."), Choice(offer, lambda: parts.learn(step))
    if isinstance(step, Grid):
        return _("You keep winning! Try a bigger board."), Choice(
            words.size(step), partial(table.new_game, step)
        )
    if step:
        why = (
            _("You keep winning! Try the next level.")
            if step > level
            else _("Try an easier level.")
        )
        offer = _("Play {name}").format(name=level_name(step))
        return why, Choice(offer, partial(table.choose_opponent, step))
    return None
