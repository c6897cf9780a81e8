"""A strip at the window's foot, for a host who is elsewhere while children wait on tablets."""

from dotsboxes.model.app import AppModel
from dotsboxes.model.room.claims_reminder import is_reminder_due
from dotsboxes.ui.pages.room.claims_bar import ClaimsBar
from dotsboxes.ui.shell.presentation import Presentation
from dotsboxes.ui.style.look import Look


class ClaimsReminder(ClaimsBar):
    def __init__(self, model: AppModel, look: Look, presentation: Presentation) -> None:
        super().__init__()
        self._model, self._presentation = model, presentation
        for part in (model.room_loader, model.navigation, model.classes, presentation, look):
            part.changed.connect(self.refresh)
        model.classes.tab_changed.connect(self.refresh)

    def refresh(self) -> None:
        is_projected = self._presentation.is_on
        is_due = is_reminder_due(self._model, is_projected=is_projected)
        self.show_claims(self._model.room_loader.hosted if is_due else None, is_public=is_projected)
