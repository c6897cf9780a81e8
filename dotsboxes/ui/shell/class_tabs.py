"""Builds the tabs of the Class page. A tab's code is loaded when it is first shown."""

from collections.abc import Callable

from dotsboxes.model.club.classes import Tab
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.shell.commands import Commands


def class_tabs(commands: Commands) -> dict[Tab, Callable[[], BasePage]]:
    """Only Tournaments is shown while there is no class."""
    tabs: dict[Tab, Callable[[], BasePage]] = {}

    def today() -> BasePage:
        from dotsboxes.ui.shell.leading_commands import today_tab

        return today_tab(commands)

    tabs[Tab.TODAY] = today

    def pupils() -> BasePage:
        from dotsboxes.ui.pages.classes.pupils import PupilActions, PupilsTab
        from dotsboxes.ui.shell.register_commands import RegisterCommands

        on = RegisterCommands(commands)
        for_one = on.show_code, on.rename, on.reset_pictures, on.add_work, on.bring_back, on.erase
        actions = PupilActions(on.add_pupils, on.print_cards, on.print_codes, *for_one)
        return PupilsTab(commands.look, commands.model.classes, actions)

    tabs[Tab.PUPILS] = pupils

    def progress() -> BasePage:
        from dotsboxes.ui.shell.progress_commands import ProgressCommands

        return ProgressCommands(commands).make_tab()

    tabs[Tab.PROGRESS] = progress

    def tournaments() -> BasePage:
        from dotsboxes.ui.pages.tournament.page import TournamentActions, TournamentsTab

        model, club = commands.model, commands.club
        ways = TournamentActions(club.print_sheet, commands.files.save_table, club.host_tournament)
        parts = model.classes, model.tournaments, model.room_loader
        return TournamentsTab(commands.look, *parts, ways)

    tabs[Tab.TOURNAMENTS] = tournaments

    def paper() -> BasePage:
        from dotsboxes.ui.shell.plan_commands import paper_tab

        return paper_tab(commands)

    tabs[Tab.PAPER] = paper

    return tabs
