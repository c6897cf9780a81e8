"""Which ready lesson the teacher has open, and how far she has got in it."""

from PySide6.QtCore import QObject, Signal

from dotsboxes.club.plans import Plan, PlanPart, SendLesson, plans
from dotsboxes.model.club.classes import Classes
from dotsboxes.storage import class_work
from dotsboxes.storage.store import Store
from dotsboxes.storage.window_state import KeptPlace, WindowStateFile


class PlanPlace(QObject):
    """Looking at another plan does not lose her place. Beginning a part of it does.

    Each class has its own. A plan is taught once she has begun its last part.
    """

    changed = Signal()

    def __init__(self, classes: Classes, store: Store) -> None:
        super().__init__()
        self._classes, self._store = classes, store
        self._file = WindowStateFile()
        self._plan: Plan | None = None
        self.part: PlanPart | None = None  # the one that was begun last
        self.begun: set[int] = set()  # the numbers of plans
        self.taught: set[int] = set()
        self._class_id = classes.chosen_id
        self._recall()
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

    def go_to(self, plan: Plan, part: PlanPart | None) -> None:
        self._plan, self.part = plan, part
        if part:
            self.begun.add(plan.number)
        if part is plan.parts[-1]:
            self.taught.add(plan.number)
        if self._class_id:
            number = plan.parts.index(part) + 1 if part else 0
            marks = tuple(sorted(self.begun)), tuple(sorted(self.taught))
            self._file.keep_place(self._class_id, KeptPlace(plan.number, number, *marks))
        self.changed.emit()

    def put_away(self) -> None:
        self.go_to(self.plan, None)

    def _follow_the_class(self) -> None:
        if self._class_id != self._classes.chosen_id:
            self._class_id = self._classes.chosen_id
            self._recall()
            self.changed.emit()

    def _recall(self) -> None:
        """After a plan that she has taught to its end comes the next."""
        kept = self._file.place_of(self._class_id or "")
        self.begun, self.taught = set(kept.begun), set(kept.taught)
        numbered = dict(enumerate(plans(), 1))
        plan = self._plan = numbered.get(kept.plan)
        self.part = dict(enumerate(plan.parts[:-1], 1)).get(kept.part) if plan else None
        if not self.part and kept.plan in self.taught:
            self._plan = numbered.get(kept.plan + 1, plan)

    def _due_plan(self) -> Plan:
        """Finds the first plan whose first lesson no more than half of the class has finished."""
        pupils, class_id = self._classes.pupils, self._class_id or ""
        stars = self._store.database.read(lambda db: class_work.lesson_stars(db, class_id))
        for plan in plans():
            first = next(p.doing.lesson for p in plan.parts if isinstance(p.doing, SendLesson))
            if 2 * sum((each.id, first.id) in stars for each in pupils) <= len(pupils):
                return plan
        return plans()[-1]
