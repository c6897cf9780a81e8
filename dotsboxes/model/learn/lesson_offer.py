"""The button that leads from a reason to the lesson that teaches its idea."""

from collections.abc import Callable
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.screens.card import Action, Offers
from dotsboxes.teaching.course.lessons import Lesson, lesson_teaching
from dotsboxes.teaching.knowledge import Concept

OpenLesson = Callable[[Lesson], object]


def lesson_offer(
    offer: Offers, concept: Concept | None, open_lesson: OpenLesson, *, is_brief: bool = False
) -> Action | None:
    if not concept:
        return None
    lesson = lesson_teaching(concept)
    label = _("Lesson {number}") if is_brief else _("Learn why in lesson {number}")
    return offer("learn", label.format(number=lesson.number), partial(open_lesson, lesson))
