"""The room: what each request does, and who is told. It has no sockets and no clock of its own."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from dotsboxes.club.register import Pupil
from dotsboxes.network.host.claims import OpenClaims
from dotsboxes.network.host.fixtures import Fixtures
from dotsboxes.network.host.games import Games
from dotsboxes.network.host.leading import Leading
from dotsboxes.network.host.referee import Referee
from dotsboxes.network.host.roster import Roster
from dotsboxes.network.host.saved_room import Contents, SavedRoom
from dotsboxes.network.host.state import Member
from dotsboxes.network.host.work import ClassWork, take_in_left
from dotsboxes.network.protocol import requests, work
from dotsboxes.network.protocol.game_state import Status
from dotsboxes.network.protocol.leading import ForLeading, Stumped
from dotsboxes.network.protocol.news import Board, News, People, Said, Welcome
from dotsboxes.network.protocol.parts import GameOffer, Person, Terms
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.wire import refusal
from dotsboxes.players.profile import Profile
from dotsboxes.records.record import Colour
from dotsboxes.storage.pupil_work import Work

_SECONDS_BETWEEN_PHRASES = 1.0
_LIST_SECONDS_A_PERSON = 0.002  # The fuller the room, the more changes go out together.
_SWEEP_SECONDS = 60
_RETRY_SECONDS = 0.5  # between two tries of a failing disk
_MOST_HELD_LETTERS = 10_000


class Letter(NamedTuple):
    to: list[str]
    news: News
    is_last: bool = False  # They are no longer in the room.


class Room:
    """After any call, `post` saves what has changed and gives the letters that tell of it.

    While it cannot save, it is paused: it holds those letters, and its time stands still.
    """

    def __init__(self, contents: Contents, saved_room: SavedRoom, now: float) -> None:
        self.room_state = contents.room_state
        self.roster = Roster(self.room_state, contents.members, saved_room, now)
        self._saved_room = saved_room
        self._games = Games(contents.games, saved_room, now)
        self._fixtures = Fixtures(self.room_state, self.roster, self._games, saved_room)
        self._leading = Leading(contents, self.roster, saved_room, self._tell)
        self._work = ClassWork(self.room_state.class_id, self.roster, saved_room.file, self._tell)
        self.claims = OpenClaims(lambda news: self._tell(self._hosts(), news))
        self._watching: dict[str, str] = {}  # a game's id, by a host's
        self._spoke: dict[str, float] = {}
        self._letters: list[Letter] = []
        self._changed_people: set[str] = set()
        self._stumped: list[str] = []  # as the hosts were last told
        self._now = self._listed = self._swept = self._real_time = self._retried = now
        self.is_paused = self._has_told_of_pause = False

    @property
    def is_overloaded(self) -> bool:
        return self.is_paused and len(self._letters) > _MOST_HELD_LETTERS

    def post(self) -> list[Letter]:
        letters = []
        self._leading.pass_on_replies()
        if self._save():
            letters, self._letters = self._letters, []
        if self.is_paused != self._has_told_of_pause:
            self._has_told_of_pause = self.is_paused
            present = [each.id for each in self.roster.present]
            letters.insert(0, Letter(present, People([], is_paused=self.is_paused)))
        return letters

    def enter(self, hello: requests.Hello, address: str, now: float) -> Member:
        """Raises `RefusalError`. A paused room lets nobody in, since it could not welcome them."""
        self._set_time(now)
        if self._save():
            present = {each.id for each in self.roster.present}
            member = self._admit(hello, address)
            if self._save():
                return member
            if member.id not in present:
                self.lose(member, now)
        raise RefusalError(Reason.PAUSED)

    def make_sure_of_room(self, now: float) -> None:
        """Raises `RefusalError` if it could give nobody a place just now."""
        self._set_time(now)
        if not self._save():
            raise RefusalError(Reason.PAUSED)
        self.roster.find_room(self._make_way)

    def keep_place(self, key: str, who: Pupil | Profile, now: float) -> None:
        """Makes a place for someone who has been vouched for. They then `enter` by its key."""
        self.make_sure_of_room(now)
        member = self.roster.keep_place(key, who, self._now)
        self._changed_people.add(member.id)
        if hosts := self.roster.hosts_of(member):  # They must know before any game starts.
            self._on_new_standing(*hosts)
            self._tell(self._hosts(), People([self._person(e, True) for e in (*hosts, member)]))

    def keep_work(self, pupil: str, left: Work) -> None:
        """Takes what a browser's seat has left. It waits for the disk, as a move does."""
        self._saved_room.change(lambda db: take_in_left(db, pupil, left))
        self._tell(self._hosts(), work.Worked(pupil))

    def seconds_away(self, member: Member) -> float:
        return self.roster.seconds_away(member, self._now)

    def let_browsers_in(self, is_wanted: bool) -> None:
        self.room_state.lets_browsers_in = is_wanted
        self._saved_room.put(self.room_state)
        for host in self._hosts():
            self._tell([host], self._welcome(host))

    def lose(self, member: Member, now: float) -> None:
        """Notes that this member's link is down."""
        self._set_time(now)
        if self.roster.is_present(member.id):
            self.roster.lose(member, self._now)
            self._watching.pop(member.id, None)
            self._on_presence(member)

    def hear(self, member: Member, request: requests.Request, now: float) -> None:
        """Raises `RefusalError`."""
        self._set_time(now)
        match request:
            case _ if member.id not in self.roster.members:
                pass  # The letter that sends them off is still on its way.
            case requests.InGame():
                self._hear_player(member, request)
            case requests.FromHost() if member.is_host:
                self._hear_host(member, request)
            case requests.FromHost():
                raise RefusalError(Reason.NOT_HOST)
            case ForLeading():
                self._leading.hear(member, request)
                for game in self._games:
                    self._run_clock(game)
            case requests.Invite(person, terms):
                self._invite(member, person, terms)
            case requests.Decline(person):
                self._end_offers(lambda by, to: {by, to} == {member.id, person})
            case work.Fetch() | work.HandIn() | work.PassOn():
                self._work.hear(member, request)
            case requests.Leave():
                self._send_off(member, Reason.CLOSED)
            case _:
                raise RefusalError(Reason.NOT_NOW)

    def refuse(self, member: Member, error: RefusalError) -> None:
        """The refusal waits with the other letters, since its cause may be unsaved."""
        self._tell([member], refusal(error))

    def tick(self, now: float) -> None:
        """Call it about ten times a second."""
        self._set_time(now)
        if self.is_paused and now - self._retried >= _RETRY_SECONDS:
            self.is_paused, self._retried = not self._saved_room.commit(), now
        for game in self._games:
            self._run_clock(game)
        if (stumped := self.roster.pupil_check.stumped(self._now)) != self._stumped:
            self._stumped = stumped
            self._tell(self._hosts(), Stumped(stumped))
        renamed, ousted = self.roster.follow_register(self._now)
        self._on_new_standing(*renamed)
        for member in ousted:
            self._send_off(member, Reason.REMOVED)
        if self._now - self._swept > _SWEEP_SECONDS:
            self._swept = self._now
            for member in self.roster.long_gone(self._now):
                self._send_off(member, Reason.REMOVED)
            self._games.keep_only_those_of(list(self.roster.members.values()))
        members, waited = self.roster.members, self._now - self._listed
        if self._changed_people and waited >= len(members) * _LIST_SECONDS_A_PERSON:
            changed, self._changed_people, self._listed = self._changed_people, set(), self._now
            for is_host in (True, False):
                people = [self._person(members[e], is_host) for e in changed if e in members]
                readers = (each for each in self.roster.present if each.is_host == is_host)
                self._tell(readers, People(people, sorted(changed - members.keys())))

    def _set_time(self, now: float) -> None:
        if not self.is_paused:
            self._now += now - self._real_time
        self._real_time = now

    def _save(self) -> bool:
        """Says whether all is saved. Once the disk has failed, only `tick` tries it again."""
        self.is_paused = self.is_paused or not self._saved_room.commit()
        return not self.is_paused

    def _admit(self, hello: requests.Hello, address: str) -> Member:
        member = self.roster.admit(hello, address, self._now, self._make_way)
        everyone = [self._person(each, member.is_host) for each in self.roster.members.values()]
        self._tell([member], self._welcome(member))
        self._tell([member], People(everyone, is_everyone=True))
        for game in self._games.of(member):
            if not game.state.is_live:
                self._tell([member], Board(game.state))
        self._on_presence(member)
        if member.is_host:
            self._tell([member], self._fixtures.results)
        self._leading.tell(member)
        if member.is_host and self._stumped:
            self._tell([member], Stumped(self._stumped))
        if member.is_host and self.claims.news.claims:
            self._tell([member], self.claims.news)
        self._start_first_game()
        self._fixtures.tell_again(member)
        self._start_fixtures()
        return member

    def _hear_player(self, member: Member, request: requests.GameRequest) -> None:
        game = self._games.by_id.get(request.game)
        colour = game.state.colour_of(member.id) if game else None
        if not game or not colour:
            raise RefusalError(Reason.NOT_YOUR_GAME)
        self._run_clock(game)
        if not isinstance(request, requests.Say):
            if game.hear(colour, request):
                self._on_change(game)
        elif self._now >= self._spoke.get(member.id, self._now):
            self._spoke[member.id] = self._now + _SECONDS_BETWEEN_PHRASES
            self._tell(self._players(game), Said(game.state.id, colour, request.phrase))

    def _hear_host(self, host: Member, request: requests.HostRequest) -> None:
        match request:
            case requests.Remove(person):
                member = self.roster.members.get(person)
                if not member or member is host:
                    raise RefusalError(Reason.NOT_NOW)
                self.roster.shut_out(member)
                self._send_off(member, Reason.REMOVED)
                self._welcome_again()
            case requests.Rename(person, name):
                self._rename(person, name)
            case requests.Watch(game_id):
                self._watching[host.id] = game_id or ""
                if game := self._games.by_id.get(game_id or ""):
                    self._tell([host], Board(game.state))
            case requests.Decide(claims, agrees):
                self.claims.decide(claims, agrees=agrees)
            case requests.Arrange():
                for game in self._fixtures.arrange(request):
                    self._publish(game)
                self._start_fixtures()
                self._tell(self._hosts(), self._fixtures.results)

    def _invite(self, member: Member, person: str, terms: Terms) -> None:
        other = self.roster.members.get(person)
        if not other or other is member or not (self._is_free(member) and self._is_free(other)):
            raise RefusalError(Reason.NOT_FREE)
        if other.offer == GameOffer(member.id, terms):
            orange, green = sorted((member, other), key=lambda each: each.arrival)
            self._start(orange, green, terms, Status.TOSSING)
        else:
            member.offer = GameOffer(other.id, terms)
            self._on_new_standing(member)

    def _rename(self, person: str, name: str) -> None:
        member, namesake = self.roster.members.get(person), self.roster.called(name)
        if not member or (namesake and self.roster.is_present(namesake.id)) or namesake is member:
            raise RefusalError(Reason.NOT_NOW)
        if namesake:
            self._send_off(namesake, Reason.REMOVED)
        self.roster.rename(member, name)
        self._on_new_standing(member)
        self._start_fixtures()

    def _start_fixtures(self) -> None:
        """Starts the tournament's games that are due, and calls off friendly ones in their way."""
        for member, news in self._fixtures.news():
            self._tell([member], news)
        terms = self.room_state.fixture_terms
        for label, first, second in self._fixtures.due():
            assert terms
            for member in (first, second):
                if friendly := self._games.live_of(member):
                    friendly.call_off()
                    self._publish(friendly)
            self._start(first, second, terms, Status.PLAYING, label)

    def _start_first_game(self) -> None:
        terms, free = self.room_state.first_game, list(filter(self._is_free, self.roster.present))
        host = next((each for each in free if each.is_host), None)
        if terms and host and (guest := next((each for each in free if each is not host), None)):
            self._start(host, guest, terms, Status.PLAYING)

    def _start(
        self, orange: Member, green: Member, terms: Terms, status: Status, fixture: str = ""
    ) -> None:
        game = self._games.start(orange, green, terms, status, self._now)
        game.state.fixture = fixture
        if self.room_state.first_game:
            self.room_state.first_game = None
            self._saved_room.put(self.room_state)
        self._end_offers(lambda by, to: bool({by, to} & {orange.id, green.id}))
        self._on_new_standing(orange, green)
        self._publish(game)

    def _send_off(self, member: Member, reason: Reason) -> None:
        if game := self._games.live_of(member):
            colour = game.state.colour_of(member.id)
            if colour and reason is not Reason.REMOVED:
                game.walk_out(colour)
            else:
                game.call_off()
            self._publish(game)
        self._letters.append(Letter([member.id], refusal(RefusalError(reason)), is_last=True))
        self._end_offers(lambda _by, to: to == member.id)
        self.roster.forget(member)
        self._on_new_standing(*self.roster.hosts_of(member))
        self._changed_people.add(member.id)
        for notes in (self._watching, self._spoke):
            notes.pop(member.id, None)
        self._start_fixtures()

    def _make_way(self) -> bool:
        """In a full room, whoever has been away longest, and has no game, loses their place."""
        if idle := next((e for e in self.roster.absent if not self._games.live_of(e)), None):
            self._send_off(idle, Reason.REMOVED)
        return idle is not None

    def _end_offers(self, is_ended: Callable[[str, str], bool]) -> None:
        """`is_ended` is given who made each offer, and to whom."""
        for member in self.roster.members.values():
            if member.offer and is_ended(member.id, member.offer.to):
                member.offer = None
                self._on_new_standing(member)

    def _run_clock(self, game: Referee) -> None:
        if game.run_clock(self._now) or self._leading.hold(game.state):
            self._on_change(game)

    def _on_presence(self, member: Member) -> None:
        self._changed_people.add(member.id)
        if (game := self._games.live_of(member)) and (colour := game.state.colour_of(member.id)):
            game.run_clock(self._now)
            game.state.side(colour).is_away = not self.roster.is_present(member.id)
            self._on_change(game)

    def _on_new_standing(self, *members: Member) -> None:
        for member in members:
            self._saved_room.put(member)
            self._changed_people.add(member.id)

    def _on_change(self, game: Referee) -> None:
        self._publish(game)
        if not game.state.is_live:
            self._start_fixtures()

    def _publish(self, game: Referee) -> None:
        state = game.state
        if state.status is Status.CALLED_OFF:
            state.fixture = ""  # That one can then start afresh.
        self._saved_room.put(state)
        watchers = [each for each, watched in self._watching.items() if watched == state.id]
        readers = {*(each.id for each in self._players(game)), *watchers}
        self._letters.append(Letter(sorted(readers), Board(state)))
        if not state.is_live:
            self._changed_people |= {state.orange.id, state.green.id}
            if state.fixture:
                self._tell(self._hosts(), self._fixtures.results)

    def _is_free(self, member: Member) -> bool:
        return self.roster.is_present(member.id) and not self._games.live_of(member)

    def _players(self, game: Referee) -> list[Member]:
        ids = (game.state.side(colour).id for colour in Colour)
        return [self.roster.members[each] for each in ids if each in self.roster.members]

    def _hosts(self) -> list[Member]:
        return [each for each in self.roster.present if each.is_host]

    def _person(self, member: Member, is_for_host: bool) -> Person:
        game, is_away = self._games.live_of(member), not self.roster.is_present(member.id)
        game_id = game.state.id if game else None
        return Person(
            member.id,
            member.name,
            member.symbol,
            member.is_host,
            is_away,
            game_id,
            member.offer,
            member.player if is_for_host else "",
        )

    def _welcome(self, member: Member) -> Welcome:
        state, admission = self.room_state, self.roster.pupil_check.admission(member)
        code, page_key = (state.code, state.page_key) if member.is_host else ("", "")
        return Welcome(state.id, member.id, code, state.class_id, admission, page_key)

    def _welcome_again(self) -> None:
        for member in self.roster.present:
            self._tell([member], self._welcome(member))

    def _tell(self, members: Iterable[Member], news: News) -> None:
        self._letters.append(Letter([each.id for each in members], news))
