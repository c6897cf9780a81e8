"""The words around a ready lesson's own, which the window and its print share."""

from dotsboxes.club.plans import (
    AskPuzzle,
    Doing,
    Plan,
    PlanPart,
    PrintDots,
    PrintWorksheet,
    SendLesson,
    SendPuzzles,
    Show,
)
from dotsboxes.i18n import _
from dotsboxes.records.record import Record


def title(plan: Plan) -> str:
    return f"{plan.number}. {_(plan.title)}"


def minutes(part: PlanPart) -> str:
    return _("{start}–{end} min").format(start=part.start, end=part.start + part.minutes)


def saying(part: PlanPart) -> str:
    return _("Say: “{words}”").format(words=_(part.say))


def command(doing: Doing) -> str:
    """Says what the part's button does."""
    match doing:
        case Show():
            return _("Show on the projector")
        case AskPuzzle():
            return _("Ask the class")
        case SendLesson(lesson):
            return _("Send the lesson “{title}”").format(title=_(lesson.title))
        case SendPuzzles():
            return _("Send puzzles")
        case PrintDots():
            return _("Print dot paper")
        case PrintWorksheet():
            return _("Print a worksheet")


def picture(part: PlanPart) -> Record | None:
    """Gives the position that the part shows first, or asks about."""
    match part.doing:
        case Show(slides):
            return next((each.step.record for each in slides if each.step.game.moves), None)
        case AskPuzzle(puzzle):
            return puzzle.step.record
    return None
