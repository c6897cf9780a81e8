"""Decides where a host who is busy with something else is told that children wait."""

from dotsboxes.model.app import AppModel
from dotsboxes.model.club.classes import Tab
from dotsboxes.model.navigation import Page

_FOR_ADULTS = (Page.GROWN_UPS, Page.GAMES, Page.PLAYERS, Page.SETUP, Page.WATCH, Page.SLIDES)


def is_reminder_due(model: AppModel, *, is_projected: bool) -> bool:
    """The Room page and the Today tab tell of them anyway. A child's page has only Room's dot."""
    if model.navigation.page is Page.CLASS:
        return not (model.classes.tab is Tab.TODAY and model.today.rooms)
    return is_projected or model.navigation.page in _FOR_ADULTS
