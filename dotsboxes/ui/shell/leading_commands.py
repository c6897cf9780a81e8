"""A teacher's commands in her class's room. Their code is loaded only when they are given."""

from PySide6.QtWidgets import QWidget

from dotsboxes.club.puzzle_sets import PuzzleSet
from dotsboxes.model.club import material
from dotsboxes.model.club.pupil_states import PupilStates
from dotsboxes.model.club.tally import TallyActivity
from dotsboxes.model.navigation import Page
from dotsboxes.ui.pages.classes.today.choosing import AskDialog, SendDialog
from dotsboxes.ui.pages.classes.today.tab import TodayActions, TodayTab
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.widgets.makers import show_dialog


def today_tab(commands: Commands) -> TodayTab:
    model = commands.model
    actions = TodayActions(
        lambda window: ask_the_class(commands, window),
        lambda: _send(commands),
        commands.club.start_round,
        commands.room.leave,
    )
    tally = TallyActivity(model.viewer, model.today, model.analyst)
    states = PupilStates(model.today, model.store)
    return TodayTab(commands.look, model.today, tally, states, actions)


def ask_the_class(commands: Commands, window: QWidget) -> None:
    """The first thing on offer is the board on show, or on the Class page the game in play."""
    model = commands.model
    if hosted := model.room_loader.hosted:
        model.classes.choose(hosted.connection.class_id or model.classes.chosen_id)
    is_on_a_board = model.navigation.page is not Page.CLASS
    board = commands.on_board() if is_on_a_board else model.session.record
    sources = material.to_ask(board, _sets(commands))
    show_dialog(AskDialog(window, commands.look, model.today, sources))


def _send(commands: Commands) -> None:
    sources = material.to_send(_sets(commands))
    show_dialog(SendDialog(commands.window, commands.look, commands.model.today, sources))


def _sets(commands: Commands) -> list[PuzzleSet]:
    sets = commands.model.puzzle_set_list
    sets.reload()
    return list(reversed(sets.all.values()))
