"""Which ready lesson the teacher has open, and how far she has got in it."""

from PySide6.QtCore import QObject, Signal

from dotsboxes.club.plans import Plan, PlanPart, SendLesson, plans
from dotsboxes.model.club.classes import Classes
from dotsboxes.players.progress import Kind
from dotsboxes.storage.store import Store


class PlanPlace(QObject):
    """Looking at another plan does not lose her place. Beginning a part of it does."""

    changed = Signal()

    def __init__(self, classes: Classes, store: Store) -> None:
        super().__init__()
        self._classes, self._store = classes, store
        self._class_id = classes.chosen_id
        self._plan: Plan | None = None
        self.part: PlanPart | None = None  # the one that was begun last
        classes.changed.connect(self._follow_the_class)

    @property
    def plan(self) -> Plan:
        """Until she begins one, it is the plan that the class has got to."""
        return self._plan or self._due_plan()

    @property
    def next_part(self) -> PlanPart | None:
        if not (part := self.part):
            return None
        return next((each for each in self.plan.parts if each.start > part.start), None)

    def go_to(self, plan: Plan | None, part: PlanPart | None) -> None:
        self._plan, self.part = plan, part
        self.changed.emit()

    def put_away(self) -> None:
        self.go_to(self.plan, None)

    def _follow_the_class(self) -> None:
        if self._class_id != self._classes.chosen_id:
            self._class_id = self._classes.chosen_id
            self.go_to(None, None)

    def _due_plan(self) -> Plan:
        """Finds the first plan whose first lesson no more than half of the class has finished."""
        done = [self._store.progress.ticks(each.id)[Kind.LESSON] for each in self._classes.pupils]
        for plan in plans():
            first = next(p.doing.lesson for p in plan.parts if isinstance(p.doing, SendLesson))
            if 2 * sum(first.id in each for each in done) <= len(done):
                return plan
        return plans()[-1]
