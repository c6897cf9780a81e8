"""Which ready lesson the teacher has open, and how far she has got in it."""

import time

from PySide6.QtCore import QObject, Signal

from dotsboxes.club.plans import Plan, PlanPart, SendLesson, plans
from dotsboxes.model.club.classes import Classes
from dotsboxes.storage import class_work, plan_places
from dotsboxes.storage.plan_places import KeptPlace
from dotsboxes.storage.store import Store


class PlanPlace(QObject):
    """Looking at another plan does not lose her place. Beginning a part of it does.

    Each class has its own. A plan is taught once she has begun its last part.
    """

    changed = Signal()

    def __init__(self, classes: Classes, store: Store) -> None:
        super().__init__()
        self._classes, self._store = classes, store
        self._plan: Plan | None = None
        self.part: PlanPart | None = None  # the one that was begun last
        self.begun: set[int] = set()  # the numbers of plans
        self.taught: set[int] = set()
        self._class_id, self._kept = classes.chosen_id, self._read()
        self._recall()
        classes.changed.connect(self.reload)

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
        if class_id := self._class_id:
            number, now = plan.parts.index(part) + 1 if part else 0, time.time()
            kept = KeptPlace(plan.number, number, frozenset(self.begun), frozenset(self.taught))
            self._store.database.change(lambda db: plan_places.keep(db, class_id, kept, now))
            self._kept = kept
        self.changed.emit()

    def put_away(self) -> None:
        self.go_to(self.plan, None)

    def reload(self) -> None:
        """Another class may be chosen, or a restored file may have moved the place."""
        if (now := (self._classes.chosen_id, self._read())) != (self._class_id, self._kept):
            self._class_id, self._kept = now
            self._recall()
            self.changed.emit()

    def _read(self) -> KeptPlace:
        class_id = self._classes.chosen_id
        return self._store.database.read(lambda db: plan_places.read(db, class_id))

    def _recall(self) -> None:
        """After a plan that she has taught to its end comes the next."""
        kept = self._kept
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
