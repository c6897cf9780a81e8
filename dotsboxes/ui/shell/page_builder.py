"""Builds each page, and hands it the parts that it needs. A page's code is loaded only then."""

from functools import partial

from dotsboxes.model.navigation import Page
from dotsboxes.ui.pages.activity_page import ActivityPage
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.pages.play.page import PlayPage
from dotsboxes.ui.shell.commands import Commands


def build_page(commands: Commands, page: Page) -> BasePage:
    model, look = commands.model, commands.look
    go, activities = model.navigation.go, model.activities
    match page:
        case Page.PLAY:
            model.game.leaving_room.connect(lambda: commands.room.leave())
            return PlayPage(look, model.game, commands.game.choose_player)
        case Page.NEW_GAME:
            from dotsboxes.ui.pages.new_game import NewGamePage, NewGameWays

            leave = partial(go, Page.PLAY)
            ways_out = NewGameWays(leave, commands.room.go_to_join_view)
            return NewGamePage(look, model.current_game, ways_out)
        case Page.REVIEW:
            from dotsboxes.model.analysis.review import ReviewActivity
            from dotsboxes.ui.pages.review.page import ReviewPage

            compare, play_on = activities.demo.compare, model.current_game.branch
            review = ReviewActivity(
                model.viewer, model.reviewer, compare, play_on, activities.path.open
            )
            return ReviewPage(look, review, model.outside_analyst)
        case Page.STORY:
            return ActivityPage(look, activities.story)
        case Page.PATH:
            from dotsboxes.ui.pages.path.page import PathPage

            return PathPage(look, activities.path, activities.puzzle, model.seating)
        case Page.LESSON:
            return ActivityPage(look, activities.lesson)
        case Page.PUZZLES:
            from dotsboxes.ui.pages.learn.gallery import PuzzleGallery

            to_sets = partial(go, Page.SETS)
            return PuzzleGallery(
                look, activities.puzzle, lambda: bool(model.store.puzzle_sets.ids()), to_sets
            )
        case Page.SETS:
            from dotsboxes.ui.pages.learn.sets import SetActions, SetsPage

            club = commands.club
            uses = SetActions(club.open_sets, club.change_puzzle, club.print_set, club.hand_out)
            return SetsPage(look, model.puzzle_set_list, activities.puzzle, model.progress, uses)
        case Page.SLIDES:
            return ActivityPage(look, model.slides)
        case Page.PUZZLE:
            return ActivityPage(look, activities.puzzle)
        case Page.LAND:
            from dotsboxes.ui.pages.land.page import LandPage

            return LandPage(look, model.land, model.progress.changed, model.seating.changed)
        case Page.GROWN_UPS:
            from dotsboxes.model.learn.report import ParentReport
            from dotsboxes.ui.pages.grown_ups.page import GrownUpsPage
            from dotsboxes.ui.shell.errands import errands

            report = ParentReport(activities)
            return GrownUpsPage(look, report, model.seating, partial(errands, commands))
        case Page.GAMES:
            from dotsboxes.ui.pages.games.page import GameActions, GamesPage

            add = partial(commands.open, is_folder=True)
            actions = GameActions(
                model.current_game.resume,
                model.review,
                commands.files.export,
                commands.export_games,
                add,
            )
            return GamesPage(look, model.library, model.seating, actions)
        case Page.PLAYERS:
            from dotsboxes.ui.pages.players.page import PlayerActions, PlayersPage

            data = commands.data
            ways = PlayerActions(
                model.greeting.change_learner,
                data.export_player,
                data.add_player,
                commands.club.show_tournaments,
            )
            return PlayersPage(look, model.seating, ways)
        case Page.CLASS:
            from dotsboxes.ui.pages.classes.page import ClassPage
            from dotsboxes.ui.shell.class_tabs import class_tabs
            from dotsboxes.ui.shell.plan_commands import plan_bar
            from dotsboxes.ui.shell.register_commands import RegisterCommands

            tabs, on_classes = class_tabs(commands), RegisterCommands(commands).on_classes
            leave = partial(go, Page.PLAY)
            return ClassPage(look, model.classes, tabs, on_classes, leave, plan_bar(commands))
        case Page.ROOM:
            from dotsboxes.ui.pages.room.page import RoomPage
            from dotsboxes.ui.pages.room.people_view import RoomActions

            doors = RoomActions(
                commands.room.leave,
                partial(go, Page.PLAY),
                commands.club.show_tournament_in_room,
                commands.room.offers_hosting,
            )
            return RoomPage(look, model.room_loader.rooms, model.seating, model.notices, doors)
        case Page.WATCH:
            from dotsboxes.model.room.watch import WatchActivity

            watch = WatchActivity(model.viewer, model.room_loader.rooms.watcher)
            return ActivityPage(look, watch, is_compact=False)
        case Page.SETUP:
            from dotsboxes.model.analysis.setup import SetupActivity, SetupExits
            from dotsboxes.ui.pages.setup import SetupPage

            exits = SetupExits(
                model.current_game.branch,
                model.analyse,
                commands.make_puzzle,
                commands.save_as,
                commands.print,
            )
            return SetupPage(look, SetupActivity(model.viewer, model.setup, exits))
        case Page.QUESTION:
            return ActivityPage(look, model.room_loader.rooms.following.question)
        case Page.DEMO:
            return ActivityPage(look, activities.demo, is_compact=False)
