"""Does what a part of a ready lesson asks for: shows, asks, sends or prints."""

from functools import partial

from PySide6.QtCore import Qt

from dotsboxes.club.plans import (
    AskPuzzle,
    Plan,
    PlanPart,
    PrintDots,
    PrintWorksheet,
    SendLesson,
    SendPuzzles,
    Show,
)
from dotsboxes.club.puzzle_sets import PuzzleSet
from dotsboxes.i18n import _
from dotsboxes.model.navigation import Page
from dotsboxes.teaching.puzzles.set_puzzles import Aim
from dotsboxes.ui.dialogs.guide import show_guide
from dotsboxes.ui.pages.classes.paper import PaperActions, PaperTab
from dotsboxes.ui.pages.classes.plan_bar import PlanBar
from dotsboxes.ui.paper.plan_sheet import PlanSheet
from dotsboxes.ui.shell.commands import Commands


class PlanCommands:
    def __init__(self, commands: Commands) -> None:
        self._commands, self._model = commands, commands.model

    def begin(self, plan: Plan, part: PlanPart) -> None:
        """Marks the part as the one in hand, and does it. Printing ahead begins no lesson."""
        commands, model = self._commands, self._model
        place = model.plan_place
        is_under_way = place.part and place.plan is plan
        if is_under_way or not isinstance(part.doing, PrintDots | PrintWorksheet):
            place.go_to(plan, part)
        match part.doing:
            case Show(slides):
                model.slides.open(part.title, slides)
                commands.present()
                self._hold_eyes_up()
            case AskPuzzle(puzzle):
                model.today.ask(puzzle.step.game, _(part.say), puzzle.id, Aim.WIN)
            case SendLesson(lesson):
                model.today.send(lesson)
            case SendPuzzles(puzzles):
                model.today.send(puzzles, title=_(plan.title))
            case PrintDots(grid, boards):
                dialog = commands.open_print_dialog("dots")
                dialog.choose(columns=grid.columns, rows=grid.rows, boards=boards)
            case PrintWorksheet(puzzles):
                commands.open_print_dialog("puzzles").choose_chapter(_(plan.title), puzzles)

    def send_set(self, puzzles: PuzzleSet) -> None:
        self._model.today.send(puzzles.puzzles, title=puzzles.title)

    def print_plan(self, plan: Plan) -> None:
        self._commands.club.print_sheet(PlanSheet(plan))

    def _hold_eyes_up(self) -> None:
        """Pauses the children's screens until she leaves the page that is on show."""
        today = self._model.today
        if today.rooms and not today.lead.is_eyes_up:
            today.set_eyes_up(True)
            self._model.navigation.changed.connect(
                lambda: today.set_eyes_up(False), Qt.ConnectionType.SingleShotConnection
            )


def paper_tab(commands: Commands) -> PaperTab:
    model, club, plan = commands.model, commands.club, PlanCommands(commands)
    actions = PaperActions(
        plan.begin,
        plan.print_plan,
        commands.open_print_dialog,
        partial(show_guide, commands.window, commands.look),
        commands.set_up,
        partial(model.navigation.go, Page.SETS),
        plan.send_set,
        club.print_set,
        club.hand_out,
    )
    return PaperTab(commands.look, model.plan_place, model.puzzle_set_list, actions)


def plan_bar(commands: Commands) -> PlanBar:
    model = commands.model
    return PlanBar(commands.look, model.classes, model.plan_place, PlanCommands(commands).begin)
