"""Uncle's story of a game, as at most four moments in his words."""

from typing import NamedTuple

from dotsboxes.i18n import N_, _
from dotsboxes.records.record import Record
from dotsboxes.rules import Line
from dotsboxes.rules.ending import Ending
from dotsboxes.teaching.course.lessons import Lesson, lesson_teaching
from dotsboxes.teaching.course.steps import DrawStep, Step
from dotsboxes.teaching.judging import mistake_words, plain_words
from dotsboxes.teaching.judging.analysis import gift
from dotsboxes.teaching.judging.judge import sign
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.story.story import Feat, Slip, Story, WellDone, run_from
from dotsboxes.teaching.voice import Voice, boxes, sentences

_WIN = DrawStep(to_the_end=True)
_FEATS = {
    Feat.TRICK: (
        N_("What a clever move!"),
        N_("You left {given}. After taking them, {rival} must draw again."),
    ),
    Feat.LEAST: (
        N_("A small gift"),
        N_("Every line gave something away. You gave only {given}, and no line gave less."),
    ),
    Feat.LAST_SAFE_LINE: (
        N_("Just in time"),
        N_("After this line of yours, {rival} had to give something away."),
    ),
    Feat.RUN: (N_("A fine catch"), N_("From here you took {run} in a row.")),
    Feat.SAFE: (N_("A careful line"), N_("Some lines here gave boxes away. Yours gave nothing.")),
    Feat.BOX: (N_("Sharp eyes"), N_("You saw the box with three sides, and took it.")),
}
_EARLY_ENDS = {
    Ending.TIME: (N_("Your time ran out"), N_("Next time, keep an eye on the clock.")),
    Ending.RESIGNATION: (N_("You gave up"), N_("If you play on, the other side may still slip.")),
}


class Moment(NamedTuple):
    kicker: str
    title: str
    body: str
    record: Record  # the board to show
    line: Line | None = None  # the player's, which is the last on that board
    is_praise: bool = False  # of that line
    again: Step | None = None  # to try it again, if the answer is proven
    lessons: tuple[Lesson, ...] = ()  # to go to, the better choice first


def moments(story: Story, next_lesson: Lesson | None) -> list[Moment]:
    """`next_lesson` is the one that the player's path leads to."""
    well_done, slips = story.well_done, story.slips_to_tell
    told = [well_done and _praise(story, well_done)]
    for slip in sorted(slips, key=lambda slip: slip.number):
        told.append(_turn(story, slip) if slip.verdict.changes_result else _cost(story, slip))
    if not slips:
        told.append(_win(story) if story.has_won else _no_slip(story))
    if slips or not story.has_beaten_the_strong:
        told.append(_lesson(story, slips, next_lesson))
    return [moment for moment in told if moment]


def _praise(story: Story, well_done: WellDone) -> Moment:
    game, number = story.record.game, well_done.number
    line, (title, body) = game.lines[number], _FEATS[well_done.feat]
    body = _(body).format(
        rival=_voice(story).rival,
        given=boxes(gift(game.until(number).position, line)),
        run=boxes(run_from(game, number)),
    )
    again = (
        None
        if well_done.margin is None
        else Step(story.after(number), DrawStep(line, forgives=True))
    )
    return Moment(
        _("You did this well"), _(title), body, story.after(number + 1), line, True, again
    )


def _turn(story: Story, slip: Slip) -> Moment:
    verdict, is_plain = slip.told, not slip.told.is_subtle
    goal = sign(verdict.best or 0)
    title, why = _why(story, slip)
    until = _("Before this line you could win.") if goal else _("Before this line you could tie.")
    if story.has_won:
        until = _("This line gave {rival} a chance.").format(rival=_voice(story).rival)
    is_comforted = story.could_not_win and not story.has_won
    uphill = (
        _("It was a hard game: at the start, your side had no sure win.") if is_comforted else ""
    )
    return Moment(
        _("You won! Here is a tip") if story.has_won else _("Here it turned"),
        title,
        sentences(until, why, uphill),
        story.after(slip.number + 1),
        verdict.line,
        again=Step(story.after(slip.number), DrawStep(goal=goal, forgives=is_plain)),
    )


def _cost(story: Story, slip: Slip) -> Moment:
    """Tells of a slip that is not proven to have changed the result."""
    verdict = slip.told
    title, why = _why(story, slip)
    task = DrawStep(verdict.better, forgives=not verdict.is_subtle)
    has_turned = any(each.verdict.changes_result for each in story.slips)
    return Moment(
        _("Look at this line"),
        title,
        sentences(why, "" if has_turned else _why_no_turn(story)),
        story.after(slip.number + 1),
        verdict.line,
        again=None if verdict.best is None else Step(story.after(slip.number), task),
    )


def _why(story: Story, slip: Slip) -> tuple[str, str]:
    """Returns a title and a reason for the slip."""
    voice = _voice(story)
    if slip.told.mistake is not Mistake.OTHER:
        return mistake_words.title(slip.told), mistake_words.cost(slip.told, voice)
    return _("A hard one to see"), plain_words.reason(slip.verdict, voice)


def _win(story: Story) -> Moment:
    if (number := story.chance_taken) is None:
        title, body = _("A steady win"), _("I found no line of yours that let the win go.")
        if min(story.margins.values(), default=0) <= 0:
            title, body = _("An early end"), _("You won before the last line was drawn.")
        return Moment(_("How it went"), title, body, story.record)
    body = _("{rival} had just slipped, and you did not let the win go.")
    body, board = body.format(rival=_voice(story).rival), story.after(number)
    return Moment(_("Here it turned"), _("Your chance"), body, board, again=Step(board, _WIN))


def _no_slip(story: Story) -> Moment:
    end = story.record.early_end
    if not story.gave_up_a_win and end and end.ending in _EARLY_ENDS:
        title, body = _EARLY_ENDS[end.ending]
        return Moment(_("How it went"), _(title), _(body), story.record)
    if not story.gave_up_a_win:
        is_faultless = story.could_not_win and not any(story.costs.values())
        title = _("No line was better than yours") if is_faultless else _("Hard to say")
        return Moment(_("How it went"), title, _why_no_turn(story), story.record)
    board = story.after(len(story.record.game.moves))
    again = Step(board, _WIN) if board.game.turn == story.player else None
    body = _("When it ended, you could still win!")
    return Moment(_("How it went"), _("It was not over"), body, board, again=again)


def _why_no_turn(story: Story) -> str:
    if story.could_not_win:
        message = _("Your side could only win after a mistake, and {rival} gave you no chance.")
        return message.format(rival=_voice(story).rival)
    if not story.margins:
        return _("It ended too early for me to work it all out.")
    if max(story.margins.values()) == 0:
        return _("I found no place where you had a sure win.")
    return _("It was decided early, where even I cannot be sure why.")


def _lesson(story: Story, slips: list[Slip], next_lesson: Lesson | None) -> Moment | None:
    """Offers the earliest lesson that a slip needs, after the next one if it lies further on.

    A winner is not sent back to a lesson that they have had.
    """
    reasons = (s.verdict if s.told.mistake is Mistake.OTHER else s.told for s in slips)
    lessons = (lesson_teaching(reason.concept) for reason in reasons)
    if not (lesson := min(lessons, key=lambda each: each.number, default=next_lesson)):
        return None
    if slips and story.has_won and lesson.teaches <= story.knows and lesson != next_lesson:
        return _lesson(story, [], next_lesson)
    kicker = _("The lesson for this") if slips else _("Your next lesson")
    is_known = lesson.teaches and lesson.teaches <= story.knows
    if is_known or not next_lesson or lesson.number <= next_lesson.number:
        return Moment(
            kicker, _(lesson.title), _(lesson.about), lesson.picture.record, lessons=(lesson,)
        )
    title = _("Lesson {number} is about that").format(number=lesson.number)
    body = _("It is further along your path. Your next one is lesson {number}.")
    body = body.format(number=next_lesson.number)
    return Moment(kicker, title, body, lesson.picture.record, lessons=(next_lesson, lesson))


def _voice(story: Story) -> Voice:
    return Voice.to(story.record, story.player)
