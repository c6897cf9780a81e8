"""The pages of a seat that have no board: a new game, the path, the puzzles and the room."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.browsers.view import Menu
from dotsboxes.model.learn import puzzle_choices
from dotsboxes.model.navigation import Page
from dotsboxes.model.play.opponent_choices import opponent_choices
from dotsboxes.model.room import lobby_card
from dotsboxes.model.screens.card import CardMessage, Face, Offers
from dotsboxes.model.screens.screen import BoardState, Choices, Tile
from dotsboxes.network.protocol.parts import Person, Terms
from dotsboxes.players.levels import LADDER, Rung
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Game, Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.teaching.course import path_words
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.path import Match, Stop, chapters
from dotsboxes.teaching.course.ranks import rank_for
from dotsboxes.teaching.course.stars import MOST_STARS
from dotsboxes.teaching.sayings import Mood

_GRIDS = tuple(Grid(dots, dots) for dots in SIZES)


class SeatMenus:
    def __init__(self, model: AppModel, offer: Offers) -> None:
        self._model, self._offer = model, offer
        self._rooms = model.room_loader.rooms
        self._rung: Rung | None = None  # for the next game
        self._grid = _GRIDS[0]
        model.navigation.changed.connect(self._begin_from_the_last_game)

    def menu(self, page: Page) -> Menu:
        menus = {Page.NEW_GAME: self._new_game, Page.PATH: self._path, Page.PUZZLES: self._puzzles}
        return menus.get(page, self._room)()

    def _new_game(self) -> Menu:
        offer, go, rung = self._offer, self._model.navigation.go, self._rung
        card = CardMessage(
            title=_("New game"),
            primary=offer("play", _("Start"), self._start_game),
            secondary=offer("back", _("Back"), partial(go, Page.PLAY)),
            offer=offer(
                "room", _("A friend on another screen"), partial(go, Page.ROOM), picture="room"
            ),
            face=Face.of_level(rung.level) if rung else Face.of_uncle(),
        )
        beside = _("Friend next to me")
        choices = [opponent_choices(offer, rung and rung.level, self._choose_level, beside)]
        if rung and len(rungs := [each for each in LADDER if each.level == rung.level]) > 1:
            choices.append(Choices(_("How strong?"), tuple(map(self._paws, rungs))))
        return Menu(card, (*choices, self._boards(self._grid, self._choose_grid)), is_form=True)

    def _paws(self, rung: Rung) -> Tile:
        choose = partial(self._choose_rung, rung)
        look = {"picture": "paw", "description": rung.label}
        action = self._offer(f"paws-{rung.number}", f"×{rung.number}", choose, **look)
        return Tile(action, is_chosen=rung == self._rung)

    def _boards(self, chosen: Grid, choose: Callable[[Grid], object]) -> Choices:
        def tile(grid: Grid) -> Tile:
            action = self._offer(
                f"size-{grid}", f"{grid.columns}×{grid.rows}", partial(choose, grid)
            )
            board = BoardState.of(Record(Game.new(grid)))
            return Tile(action, board=board, is_chosen=grid == chosen)

        return Choices(_("Board"), tuple(map(tile, _GRIDS)))

    def _begin_from_the_last_game(self) -> None:
        self._rung = self._model.current_game.rival.rung
        self._grid = self._model.session.board.game.grid

    def _choose_level(self, level: int | None) -> None:
        self._rung = self._model.current_game.suited_rung(level, self._grid) if level else None

    def _choose_rung(self, rung: Rung) -> None:
        self._rung = rung

    def _choose_grid(self, grid: Grid) -> None:
        self._grid = grid

    def _start_game(self) -> None:
        game = self._model.current_game
        self._model.seating.choose_opponent(self._rung, game.rival.colour)
        game.new_game(self._grid)

    def _path(self) -> Menu:
        path, stars = self._model.activities.path, len(self._model.progress.stars)
        card, next_stop = path.card, path.next_stop
        card = replace(
            card,
            kicker=f"{rank_for(stars).label}  ·  ★ {stars}",
            primary=self._offer("continue", _("Continue"), path.go_on),
        )
        choices = (
            Choices(_(each.title), tuple(self._stop(stop, next_stop) for stop in each.stops))
            for each in chapters()
        )
        return Menu(card, tuple(choices))

    def _stop(self, stop: Stop, next_stop: Stop) -> Tile:
        path = self._model.activities.path
        stars, name = path.stars(stop), path_words.name(stop)
        action = self._offer(f"stop-{stop.id}", name, partial(path.open, stop), picture="question")
        mood = Mood.PLEASED if stars else Mood.CALM
        return Tile(
            action,
            face=Face.of_level(stop.level, mood) if isinstance(stop, Match) else None,
            board=BoardState.of(stop.picture.record) if isinstance(stop, Lesson) else None,
            stars=(stars, MOST_STARS),
            is_chosen=stop == next_stop,
        )

    def _puzzles(self) -> Menu:
        def tiles(kind: str, found: list[puzzle_choices.PuzzleChoice]) -> tuple[Tile, ...]:
            return tuple(self._puzzle(f"{kind}-{n}", each) for n, each in enumerate(found))

        puzzle = self._model.activities.puzzle
        today = Choices("", tiles("today", puzzle_choices.for_today(puzzle)))
        themes = Choices(_("Puzzles"), tiles("theme", puzzle_choices.themes(puzzle)))
        return Menu(puzzle_choices.invitation(puzzle, self._offer), (today, themes))

    def _puzzle(self, action_id: str, choice: puzzle_choices.PuzzleChoice) -> Tile:
        note = choice.note
        if choice.progress:
            note = _("{done} of {all}").format(done=choice.progress[0], all=choice.progress[1])
        action = self._offer(action_id, choice.title, choice.open)
        return Tile(action, note, board=BoardState.of(choice.record))

    def _room(self) -> Menu:
        lobby, go = self._rooms.lobby, self._model.navigation.go
        card = lobby_card.in_the_room(
            self._rooms, self._offer, partial(go, Page.PLAY), lambda: None
        )
        others = self._rooms.connection.others
        if not others:
            card = replace(card, body="")  # It tells how to join from a computer.
        friends = Choices(_("In this room"), tuple(map(self._person, others)))
        boards = self._boards(lobby.preferred.grid, lambda grid: lobby.prefer(grid, ""))
        return Menu(card, (friends, boards))

    def _person(self, person: Person) -> Tile:
        lobby = self._rooms.lobby
        play = partial(lobby.invite, person, Terms(lobby.preferred.size))
        action = self._offer(
            f"person-{person.id}",
            person.name,
            partial(lobby.accept, person) if person in lobby.askers else play,
            is_enabled=lobby.can_invite(person),
            picture=person.symbol,
            colour=Colour.GREEN,
        )
        return Tile(action, lobby_card.doing(person, self._rooms), is_chosen=person == lobby.asked)
