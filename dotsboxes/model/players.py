"""The people who play on this computer, and how each has done."""

from collections import defaultdict
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import SYMBOLS, Profile, is_same_name
from dotsboxes.players.progress import Ticks
from dotsboxes.players.result import Result, Tally
from dotsboxes.storage.deletions import Deleted, Deletion
from dotsboxes.storage.store import Store


class Players(QObject):
    """There is always at least one."""

    changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.profiles: list[Profile] = []
        self._store = store
        self._visitor = ""
        self.reload()

    @property
    def last_deleted(self) -> Deletion | None:
        return next((item.deletion for item in self._store.trash.items(Deleted.PLAYER)), None)

    @property
    def can_undo(self) -> bool:
        return self.last_deleted is not None

    def reload(self, *, is_news: bool = False) -> None:
        """Another window may have changed them. `is_news` says that their results may be new."""
        self._store.players.make_sure_of_one()
        profiles = self._store.players.profiles()
        if self._visitor and (visitor := self._store.players.get(self._visitor)):
            profiles += [] if visitor in profiles else [visitor]
        if profiles != self.profiles or is_news:
            self.profiles = profiles
            self.changed.emit()

    def let_visit(self, pupil: str) -> None:
        """Counts a pupil who has signed in among this window's players, until given no id."""
        self._visitor = pupil
        self.reload()

    def find(self, profile_id: str | None) -> Profile | None:
        """It also finds a player by the id that they had before they were named."""
        by_id = {each.id: each for each in self.profiles}
        if not profile_id or profile_id in by_id:
            return by_id.get(profile_id or "")
        return by_id.get(self._store.players.current_id(profile_id))

    def called(self, name: str, instead_of: Profile | None) -> Profile:
        """Finds whoever has this name. If nobody has, a nameless player takes it, or a new one."""
        self.reload()
        known = next((each for each in self.profiles if is_same_name(each.name, name)), None)
        base = instead_of if instead_of and not instead_of.name else self.newcomer()
        return known or self.put(replace(base, name=name))

    def newcomer(self) -> Profile:
        """Makes a player, not yet stored, with the symbol that the fewest have."""
        used = [each.symbol for each in self.profiles]
        return Profile("", min(SYMBOLS, key=used.count))

    def owners(self, besides: Profile) -> dict[str, str]:
        """Names the other players who have each symbol that is taken."""
        ours, names = self.find(besides.id), defaultdict(list)
        for each in self.profiles:
            if each != ours:
                names[each.symbol].append(each.label)
        return {symbol: ", ".join(labels) for symbol, labels in names.items()}

    def may_take(self, profile: Profile, symbol: str) -> bool:
        """A child finds themselves by their symbol, so one is shared only when none is left."""
        taken = self.owners(profile)
        return symbol == profile.symbol or symbol not in taken or taken.keys() >= set(SYMBOLS)

    def objection_to(self, profile: Profile) -> str:
        """Says why this name cannot be theirs, if it cannot."""
        self.reload()
        before = self.find(profile.id)
        if any(each != before and is_same_name(each.name, profile.name) for each in self.profiles):
            return _("Someone here is called {name} already.").format(name=profile.label)
        return ""

    def put(self, profile: Profile, before: Profile | None = None) -> Profile:
        """Adds or changes a player, and returns them as stored: their name and id may differ."""
        stored = self._store.players.put(profile, before)
        self.reload()
        return stored

    def delete(self, profile: Profile) -> None:
        self._store.players.delete(profile)
        self.reload()

    def undo(self) -> None:
        if deletion := self.last_deleted:
            self._store.trash.bring_back(deletion.id)
            self.reload()

    def ticks(self, profile: Profile) -> Ticks:
        return self._store.progress.ticks(profile.id)

    def results(self, profile_id: str) -> list[Result]:
        """The oldest comes first."""
        return self._store.results.of(profile_id)

    def by_opponent(self, profile_id: str) -> dict[Occupant, list[Result]]:
        results = defaultdict(list)
        for result in self.results(profile_id):
            results[result.opponent.character].append(result)
        return dict(results)

    def tally(self, profile_id: str, opponent: Occupant) -> Tally:
        return Tally.of(self.by_opponent(profile_id).get(opponent.character, []))
