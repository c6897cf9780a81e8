"""Decides which game is in the session, and who plays it."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.play.autosave import Autosave
from dotsboxes.model.play.controller import Remote
from dotsboxes.model.play.dealing import GameTerms, deal
from dotsboxes.model.play.own_games import OwnGames, opponent_of
from dotsboxes.model.play.seating import Seating
from dotsboxes.model.play.session import Session
from dotsboxes.players.levels import LADDER, Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.records.credit import NO_CREDIT
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.rules import Game, Grid, Player
from dotsboxes.rules.grid import WARM_UP
from dotsboxes.rules.starts import winning_side
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.storage.store import Store


class CurrentGame(QObject):
    """Starts and resumes games. The one that is replaced is kept, unless nobody drew in it."""

    game_chosen = Signal()  # after the session's `began`, if the player will want to see it
    refused = Signal()  # another game, because one with another computer is on
    learner_changed = Signal()  # once they have their own game and opponent

    def __init__(self, session: Session, store: Store, seating: Seating) -> None:
        super().__init__()
        self.from_file: Game | None = None  # the last one from a file or the clipboard
        self.session = session
        self.store = store
        self.seating = seating
        self._preferences = seating.preferences
        self._autosave = Autosave(session, store)

    @property
    def saved(self) -> SavedGame | None:
        return self._autosave.saved

    @property
    def game_id(self) -> str | None:
        return self._autosave.saved.id if self._autosave.saved else None

    @property
    def rival(self) -> Seat:
        """A choice of opponent fills green's seat, unless only orange is the computer."""
        orange, green = map(self.session.board.record.seat, Colour)
        return orange if orange.is_computer and not green.is_computer else green

    def resume_last(self) -> None:
        if last := self.store.games.recent(1):
            self._choose(last[0])
        else:
            self.plain_game(WARM_UP)

    def resume(self, game_id: str) -> None:
        if game_id == self.game_id:
            self.game_chosen.emit()
        elif saved := self.store.games.get(game_id):
            self._choose(saved)

    def new_game(self, grid: Grid | None = None) -> None:
        """Starts a game as the settings say, and by default on the same board."""
        terms = GameTerms.chosen(grid or self.session.board.game.grid, self._preferences.settings)
        self._deal(terms, self.seating.seats)

    def new_game_against(self, rung: Rung, grid: Grid) -> None:
        self.seating.choose_opponent(rung, self.rival.colour)
        self.new_game(grid)

    def plain_game(self, grid: Grid) -> None:
        """Starts a game on an empty board, with no clock and no toss."""
        self._choose(self._plain(grid))

    def arranged_game(
        self, grid: Grid, rung: Rung, *, person_starts: bool, head_start: int = 0
    ) -> None:
        """Sets the learner against this rung, with no toss. The choices for other games stay."""
        home = self._preferences.settings.home_colour
        occupants = {home: self.seating.as_person(home), home.other: Occupant.at(rung)}
        seats = self.seating.seats_for(*(occupants[colour] for colour in Colour))
        terms = GameTerms(grid, handicap=head_start, handicap_for=home)
        self._choose(SavedGame(deal(terms, seats, home if person_starts else home.other), 0))

    def game_with_a_guest(self, grid: Grid, *, learner_starts: bool) -> None:
        """Sets the learner against someone beside them. The choices for other games stay."""
        home = self._preferences.settings.home_colour
        people = (self.seating.as_person(home) if each is home else Occupant() for each in Colour)
        first = home if learner_starts else home.other
        self._choose(SavedGame(deal(GameTerms(grid), self.seating.seats_for(*people), first), 0))

    def rematch(self) -> None:
        """With another program in a seat, the same two play, and take turns to start."""
        if programs := dict(self.session.programs):
            last = self.session.board.whole
            terms = GameTerms(last.game.grid, time_control=last.clock and last.clock.control)
            self.branch(deal(terms, last.seats, last.seats[1].colour), keeps_clock=True)
            self.session.seat_programs(programs)
        else:
            self._deal_again({})

    def open(self, record: Record) -> None:
        """A game from elsewhere counts for nobody."""
        self.from_file = record.game
        self._choose(
            self.store.games.take_in(record) or SavedGame(record, len(record.game.moves), NO_CREDIT)
        )

    def branch(self, record: Record, *, keeps_clock: bool = False) -> None:
        """Plays on from any position, as a new game that counts for nobody."""
        record = replace(record, early_end=None, clock=record.clock if keeps_clock else None)
        for seat in record.seats:  # A page may have held it since before a child's new name.
            player, name = self.store.players.known_as(seat.profile_id, seat.name)
            record = record.with_seat(replace(seat, profile_id=player, name=name))
        self._choose(SavedGame(record, len(record.game.moves), NO_CREDIT))

    def share(self, saved: SavedGame, remote: Remote) -> None:
        """Starts a game with another computer. No other can replace it before it ends."""
        self._replace(saved, remote)
        self.game_chosen.emit()

    def take_over(self) -> None:
        """Keeps a game that has lost its room, to be played on at this window."""
        if self.session.is_bound and (saved := self._autosave.saved):
            self._replace(saved)

    def let_go_of(self, game_id: str) -> None:
        """A game that is about to be deleted makes way for a new one."""
        if game_id == self.game_id:
            record = deal(
                GameTerms(self.session.board.game.grid), self.seating.seats, Colour.ORANGE
            )
            self._replace(SavedGame(record, 0))

    def suited_rung(self, level: int, grid: Grid) -> Rung:
        """Picks how strongly this character is to play, for the learner."""
        from dotsboxes.teaching.course.next_step import suited_rung

        rung = self.seating.preferences.settings.rung(self.rival.colour)
        if rung and rung.level == level:
            return rung
        return suited_rung(level, self.seating.players.results(self.seating.learner_id), grid)

    def choose_character(self, level: int | None) -> None:
        """Sets this character, at a rung that suits the learner, or with None a friend."""
        grid = self.session.board.game.grid
        self.choose_opponent(self.suited_rung(level, grid) if level else None)

    def choose_opponent(self, rung: Rung | None, colour: Colour | None = None) -> None:
        """Sets this rung, or with None a friend, against one person."""
        self.seating.choose_opponent(rung, colour or self.rival.colour)
        now, wanted = self.session.board.record.seat, self.seating.occupant
        changed = [each for each in Colour if wanted(each).rung != now(each).rung]
        self._sit_down({each: wanted(each) for each in (*changed, *self.session.programs)})
        self._give_the_winning_side()

    def choose_symbol(self, colour: Colour, symbol: str) -> None:
        """Gives it to the guest or the computer in this seat, now and in the games to come."""
        self.seating.choose_symbol(colour, symbol)
        seats = self.session.board.record.seat
        self.session.reseat(
            [replace(seats(new.colour), symbol=new.symbol) for new in self._seats_now()]
        )

    def seat(self, chosen: dict[Colour, Occupant]) -> None:
        """Seats them for this game and for those to come."""
        before = self.seating.learner
        for colour, occupant in chosen.items():
            self.seating.choose(colour, occupant)
        if before and before not in map(self.seating.person, self._colours_of_people()):
            self.seating.drop_terms()
        self._sit_down(chosen)

    def follow_seating(self) -> None:
        """Seats the chosen players, if the game has not begun."""
        if not self.session.board.whole.game.moves and self.session.credit.counts:
            self.session.reseat(self.seating.seats)

    def change_learner(self, occupant: Occupant) -> None:
        """Nobody takes over another player's game: it waits, and they get their own."""
        home = self._preferences.settings.home_colour
        before = self.seating.as_person(home)
        self.seating.choose(home, occupant)
        whole = self.session.board.whole
        seated = [seat.occupant for seat in whole.seats]
        is_in_it = bool(occupant.profile_id) and occupant in seated
        is_nobodys = not any(each.profile_id for each in seated) and not self.session.credit.counts
        if before == occupant or self.session.is_bound:
            self.follow_seating()
        elif is_in_it and before in seated and self._goes_on_for(occupant):
            self.follow_seating()  # The two are playing each other, on terms that both know.
        else:
            self.seating.drop_terms()
            self.bring_own_game(occupant, keeps_board=is_nobodys)
        self.learner_changed.emit()

    def resume_own(self) -> None:
        """Gives the learner their unfinished game, unless they have one on the board."""
        learner = self.seating.as_person(self._preferences.settings.home_colour)
        whole = self.session.board.whole
        is_at_it = not whole.is_over and any(seat.occupant == learner for seat in whole.seats)
        if not (is_at_it or self.session.is_bound) and OwnGames(self.store, learner).waiting:
            self.bring_own_game(learner)

    def refresh_seats(self) -> None:
        """Takes in a player's new name or symbol, or that they have been deleted."""
        self.session.follow_ids(self.store.players.current_id)
        record = self.session.board.whole
        if any(record.seat(new.colour).occupant != new.occupant for new in self._seats_now()):
            self.follow_seating()
        whole = self.session.board.whole
        fresh = [
            new if new.profile_id else old
            for old, new in zip(map(whole.seat, Colour), self._seats_now(), strict=True)
        ]
        if fresh[0].symbol == fresh[1].symbol:
            fresh = [
                replace(a, symbol=b.symbol) for a, b in zip(fresh, self._seats_now(), strict=True)
            ]
        self.session.reseat(fresh)

    def catch_up(self) -> None:
        """Takes in what another window, a file or an erasing has changed in this game."""
        self._autosave.catch_up()

    def reload(self) -> None:
        """Takes in this game's new moves from the store, and leaves the page on show alone."""
        if self.game_id and (saved := self.store.games.get(self.game_id)):
            self._replace(saved)

    def recent(self, count: int, skip: int) -> list[SavedGame]:
        """Lists the games that were on the board before this one, latest first."""
        games = self.store.games.recent(skip + count + 1)
        return [saved for saved in games if saved.id != self.game_id][skip:][:count]

    def close(self) -> None:
        self._autosave.close()

    def _colours_of_people(self) -> list[Colour]:
        return [each for each in Colour if not self._preferences.settings.rung(each)]

    def _goes_on_for(self, person: Occupant) -> bool:
        """A game that two players have not begun gives way to one that this person has."""
        whole = self.session.board.whole
        return not whole.is_over and bool(
            whole.game.moves or not OwnGames(self.store, person).waiting
        )

    def bring_own_game(self, person: Occupant, *, keeps_board: bool = False) -> None:
        """With no game waiting, they get a new one with their last character and board."""
        settings, own = self._preferences.settings, OwnGames(self.store, person)
        rival, whole = settings.home_colour.other, self.session.board.whole
        waiting, usual = own.waiting, own.usual
        if waiting:
            self.seating.choose(rival, opponent_of(person, waiting.whole))
        elif usual or (person.profile_id and settings.rung(rival)):
            self.seating.choose(rival, Occupant.at(usual.rung if usual else LADDER[0]))
        if keeps_board or (waiting and waiting.id == self.game_id):
            return
        grid = usual.grid if usual else WARM_UP if whole.game.moves else whole.game.grid
        self._replace(waiting or self._plain(grid), keeps_blank=self._is_own_choice(whole))

    def _is_own_choice(self, record: Record) -> bool:
        """Whether a player has set up this game against a character, unlike their usual one."""
        person = next((seat.occupant for seat in record.seats if seat.profile_id), None)
        if not person or not (rung := opponent_of(person, record).rung):
            return False
        usual = OwnGames(self.store, person).usual or (LADDER[0], WARM_UP)
        return bool(record.clock or record.has_handicap or usual != (rung, record.game.grid))

    def _plain(self, grid: Grid) -> SavedGame:
        terms, seats = GameTerms(grid), self.seating.seats
        return SavedGame(deal(terms, seats, self._fair_starter(terms, seats) or Colour.ORANGE), 0)

    def _give_the_winning_side(self) -> None:
        """Deals again if nobody has drawn yet, and the person has the side that cannot win."""
        record = self.session.board.whole
        if record.game.moves or record.game.start.drawn or not self.session.credit.counts:
            return
        first = self._fair_starter(GameTerms(record.game.grid), record.seats)
        if first and (first is not record.seats[0].colour or self.session.toss.is_undecided):
            self._deal_again({})

    def _fair_starter(self, terms: GameTerms, seats: tuple[Seat, Seat]) -> Colour | None:
        """On a small board against the computer, a toss could leave a child no way to win."""
        people = [seat.colour for seat in seats if not seat.is_computer]
        is_plain = terms.start == "empty" and not terms.handicap
        side = winning_side(terms.grid) if is_plain and len(people) == 1 else None
        if side is None or self._preferences.settings.starter != "toss":
            return None
        return people[0] if side is Player.FIRST else people[0].other

    def _seats_now(self) -> tuple[Seat, Seat]:
        record = self.session.board.record
        return self.seating.seats_for(*(record.seat(colour).occupant for colour in Colour))

    def _sit_down(self, chosen: dict[Colour, Occupant]) -> None:
        """The computer takes over a game under way, but nobody takes over another player's."""
        whole = self.session.board.whole
        before = {colour: whole.seat(colour).occupant for colour in Colour}
        after = before | chosen
        if after[Colour.ORANGE].profile_id and after[Colour.ORANGE] == after[Colour.GREEN]:
            after = {colour: self.seating.occupant(colour) for colour in Colour}
        leaving = chosen.keys() & self.session.programs  # To the record, a program is a guest.
        staying = [each for each in Colour if after[each] == before[each] and each not in leaving]
        if len(staying) == len(Colour):
            return
        seats = self.seating.seats_for(*after.values())
        is_anothers = len(whole.game.moves) > 1 and any(
            before[each].profile_id and after[each] != before[each] and not after[each].level
            for each in Colour
        )
        is_undone = whole.game.moves and not self.session.board.shown
        if whole.is_over or is_anothers or is_undone or self.session.toss.is_undecided:
            self._deal_again({each: after[each] for each in Colour if each not in staying})
        else:
            kept = {each: whole.seat(each) for each in staying}
            self.session.reseat(
                [replace(kept.get(seat.colour, seat), symbol=seat.symbol) for seat in seats]
            )

    def _deal_again(self, chosen: dict[Colour, Occupant]) -> None:
        """A seat that had no player, as in a file or an old game, goes to its usual person."""
        record = self.session.board.whole
        occupants = {colour: record.seat(colour).occupant for colour in Colour} | chosen
        for colour in Colour:
            usual = self.seating.as_person(colour)
            if (
                colour not in chosen
                and not any(occupants[colour])
                and usual not in occupants.values()
            ):
                occupants[colour] = usual
        terms = GameTerms.like(record, self._preferences.settings.start)
        self._deal(terms, self.seating.seats_for(*occupants.values()))

    def _deal(self, terms: GameTerms, seats: tuple[Seat, Seat]) -> None:
        fair = self._fair_starter(terms, seats)
        self._choose(SavedGame(deal(terms, seats, fair or self._next_starter(seats)), 0))
        if self._preferences.settings.starter == "toss" and not fair and not self.session.remote:
            self.session.toss.begin([seat.colour for seat in seats if seat.is_computer])

    def _next_starter(self, seats: tuple[Seat, Seat]) -> Colour:
        match self._preferences.settings.starter:
            case "toss" if seats[0].is_computer:
                return Colour.GREEN  # If the toss is skipped, the person starts.
            case "green":
                return Colour.GREEN
            case "alternate":
                # A game in which nobody moved does not use up a turn to start.
                last = self.session.board.whole
                return last.seats[bool(last.game.moves)].colour
        return Colour.ORANGE

    def _choose(self, saved: SavedGame) -> None:
        if self.session.is_bound:
            self.refused.emit()
        else:
            self._replace(saved)
            self.game_chosen.emit()

    def _replace(
        self, saved: SavedGame, remote: Remote | None = None, *, keeps_blank: bool = False
    ) -> None:
        old = self._autosave.saved if self._autosave.is_ours and not keeps_blank else None
        self._autosave.follow(saved, remote)
        if old and old.id != saved.id and not old.whole.game.moves:
            is_set_up = not old.credit.counts and old.whole.game.start.drawn
            if not is_set_up:
                self.store.games.discard_if_blank(old.id)
