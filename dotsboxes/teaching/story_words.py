"""Uncle's story of a game, as at most three moments in his words."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from dotsboxes.i18n import N_, _
from dotsboxes.records.record import Record
from dotsboxes.rules import Line, Player
from dotsboxes.teaching import mistake_words
from dotsboxes.teaching.analysis import gift
from dotsboxes.teaching.judge import Mistake, sign
from dotsboxes.teaching.lessons import Lesson, lesson_teaching
from dotsboxes.teaching.steps import Draw, Step
from dotsboxes.teaching.story import Feat, Slip, Story, WellDone, run_from
from dotsboxes.teaching.voice import Voice, boxes, sentences

_FEATS = {
    Feat.TRICK: (N_("You found the trick!"), N_("You left {given}, so {rival} had to draw again.")),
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


class Kind(Enum):
    WELL_DONE = auto()
    SLIP = auto()
    OTHER = auto()  # nothing that the player did


class Moment(NamedTuple):
    kind: Kind
    kicker: str
    title: str
    body: str
    record: Record  # the board to show
    line: Line | None = None  # the player's, which is the last on that board
    again: Step | None = None  # to try it again, if the answer is proven
    lesson: Lesson | None = None


def moments(story: Story, next_lesson: Lesson | None) -> list[Moment]:
    """`next_lesson` is offered when no mistake calls for another."""
    well_done, slip = story.well_done, next(iter(story.slips), None)
    outcome = story.record.outcome
    has_won = bool(outcome and outcome.winner == story.player)
    if has_won and slip and not slip.verdict.changes_result:
        slip = None
    told = [
        well_done and _well_done(story, well_done),
        _slip(story, slip, has_won) if slip else _no_slip(story, has_won),
        _lesson(story, slip, next_lesson),
    ]
    return [moment for moment in told if moment]


def comfort(record: Record, player: Player) -> str:
    """One true sentence for whoever lost. It needs no analysis, so it is there at once."""
    game = record.game
    ours, theirs = game.score[player], game.score[player.other]
    run = max(
        (sum(len(m.boxes) for m in turn) for turn in game.turns if turn[0].player == player),
        default=0,
    )
    if game.is_over and theirs - ours <= 2:
        return _("So close! One more box would have changed it.")
    if run > 1:
        return _("You took {boxes} in one turn. Well spotted!").format(boxes=boxes(run))
    if ours:
        return _("You won {boxes}. That is a start!").format(boxes=boxes(ours))
    if game.is_over:
        return _("You played to the very end, as a ranger does.")
    return _("The next game starts from nothing, for both of you.")


def _well_done(story: Story, moment: WellDone) -> Moment:
    record, step = story.record, moment.step
    line, (title, body) = record.game.lines[step], _FEATS[moment.feat]
    body = _(body).format(
        rival=_voice(story).rival,
        given=boxes(gift(record.game.until(step).position, line)),
        run=boxes(run_from(record.game, step)),
    )
    again = None if moment.margin is None else Step(_until(record, step), Draw(line))
    return Moment(
        Kind.WELL_DONE,
        _("You did this well"),
        _(title),
        body,
        _until(record, step + 1),
        line,
        again,
    )


def _slip(story: Story, slip: Slip, has_won: bool) -> Moment:
    verdict, voice = slip.told, _voice(story)
    title, body = mistake_words.title(verdict), mistake_words.cost(verdict, voice)
    kicker, again, before = _("This cost you boxes"), None, _until(story.record, slip.step)
    if verdict.best is not None:
        again = Step(before, Draw(verdict.better))
    if verdict.best is not None and verdict.changes_result:
        kicker = _("You were lucky here") if has_won else _("Here it turned")
        again = Step(before, Draw(goal=sign(verdict.best), to_the_end=True))
        until = (
            _("Until here you could win.") if verdict.best > 0 else _("Until here you could draw.")
        )
        if verdict.mistake is Mistake.OTHER:
            title, body = _("A hard one to see"), _("This line looks fine, but another was better.")
        body = sentences(until, body)
    elif not has_won:
        body = sentences(body, _why_no_turn(story))
    after = _until(story.record, slip.step + 1)
    return Moment(Kind.SLIP, kicker, title, body, after, verdict.line, again)


def _no_slip(story: Story, has_won: bool) -> Moment:
    record, rival = story.record, _voice(story).rival
    if has_won and (step := story.chance_taken) is not None:
        body = _("{rival} slipped here, and you did not let the win go.").format(rival=rival)
        again = Step(_until(record, step), Draw(to_the_end=True))
        return Moment(
            Kind.OTHER, _("Here it turned"), _("Your chance"), body, again.record, again=again
        )
    if has_won:
        body = _("I found no line of yours that let the win go.")
        return Moment(Kind.OTHER, _("How it went"), _("A steady win"), body, record)
    title = _("Not your fault") if story.could_not_win else _("Hard to say")
    return Moment(Kind.OTHER, _("How it went"), title, _why_no_turn(story), record)


def _why_no_turn(story: Story) -> str:
    last = story.margins.get(len(story.record.game.moves))
    if story.record.early_end and (last is None or last > 0):
        if last is None:
            return _("It ended too early for me to be sure who was ahead.")
        return _("When it ended, you could still win! Next time, play on.")
    if story.could_not_win:
        message = _("Your side needs a slip to win here, and {rival} gave you no chance.")
        return message.format(rival=_voice(story).rival)
    return _("It was decided early, where even I cannot be sure why.")


def _lesson(story: Story, slip: Slip | None, next_lesson: Lesson | None) -> Moment | None:
    lesson = lesson_teaching(slip.verdict.concept) if slip else next_lesson
    if not lesson:
        return None
    body = _(lesson.about)
    if slip and next_lesson and next_lesson.number < lesson.number:
        body = _("That comes later on your path. Your next lesson is “{title}”.")
        body = body.format(title=_(next_lesson.title))
    if slip and story.could_not_win and slip.verdict.changes_result:
        body = sentences(body, _("Cheer up! Your side cannot win here unless the other slips."))
    kicker = _("The lesson for this") if slip else _("Your next lesson")
    to_open = min(filter(None, (lesson, next_lesson)), key=lambda each: each.number)
    return Moment(Kind.OTHER, kicker, _(lesson.title), body, lesson.picture.record, lesson=to_open)


def _until(record: Record, step: int) -> Record:
    """Without the ending, so that it can be played on from."""
    return replace(record.until(step), early_end=None, clock=None)


def _voice(story: Story) -> Voice:
    return Voice.to(story.record, story.player)
