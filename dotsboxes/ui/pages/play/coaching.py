"""What the coach says during a game and after it."""

from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.records import words
from dotsboxes.records.levels import level_name
from dotsboxes.rules import Grid
from dotsboxes.teaching import mistake_words
from dotsboxes.teaching.lessons import Lesson
from dotsboxes.teaching.next_step import RUN, next_step
from dotsboxes.teaching.voice import Voice, boxes
from dotsboxes.ui.widgets.card import Choice, Message


def coach_message(model: AppModel) -> Message | None:
    coach = model.coach
    before, verdict = coach.before, coach.verdict
    voice = Voice.to(before, before.game.turn)
    if verdict:
        return Message(
            _("Coach"),
            mistake_words.title(verdict),
            mistake_words.explanation(verdict, voice),
            Choice(_("Try again"), coach.try_again),
            Choice(_("Show me"), lambda: model.demo.show(before, verdict.line, verdict.better)),
            Choice(_("Play on"), coach.dismiss),
            is_spoken=True,
        )
    if coach.praise:
        body = _("You left {boxes}, so {rival} has to draw again after taking them.")
        body = body.format(boxes=boxes(coach.praise.left), rival=voice.rival)
        return Message(_("Coach"), _("You found the trick!"), body, is_spoken=True)
    return None


def suggestion(model: AppModel) -> tuple[str, Choice] | None:
    """After a run of wins or losses: a sentence, and its button."""
    table = model.table
    level, margins = table.rival.level, table.last_margins(RUN)
    if not level or model.preferences.settings.coach == "off":
        return None
    step = next_step(margins, level, table.board.game.grid, model.progress.lessons)
    if isinstance(step, Lesson):
        offer = _("Lesson {number}: {title}").format(number=step.number, title=_(step.title))
        return _("A lesson could help."), Choice(offer, lambda: model.course.open(step))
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
