"""The teacher's tournaments, and all that she can do to the one that is open."""

import contextlib
import re
from collections.abc import Callable, Collection, Mapping
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import Signal

from dotsboxes.club import pairing
from dotsboxes.club.register import Pupil, SchoolClass
from dotsboxes.club.roll_call import Doubt, roll_call
from dotsboxes.club.tournament import (
    Entrant,
    GameResult,
    Tournament,
    TournamentError,
    changed_elsewhere,
)
from dotsboxes.club.tournament_undo import undone
from dotsboxes.club.tournament_words import later_changes
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.saved_list import SavedList
from dotsboxes.model.notices import Notices
from dotsboxes.players.profile import LONGEST_NAME, Profile
from dotsboxes.storage.store import Store
from dotsboxes.storage.tournaments import Change


class EntryKind(Enum):
    """The kinds of thing that a teacher enters. Each value names its undoing."""

    RESULT = N_("Undo the result")
    ROUND = N_("Undo the pairing")
    SWAP = N_("Undo the swap")
    SHUFFLE = N_("Undo the shuffle")
    PLAYERS = N_("Undo the change")
    DELETION = N_("Undo delete")


class _Step(NamedTuple):
    entry: EntryKind
    tournament: str
    change: tuple[Tournament, Tournament] | None = None  # before and after
    deletion: str = ""


class TournamentList(SavedList[Tournament]):
    """When a change is refused, a notice says why. Only this window's own entries are undone."""

    round_wanted = Signal()  # by a button on another page
    result_undone = Signal(str)  # of the game with this id

    def __init__(self, store: Store, notices: Notices) -> None:
        super().__init__(store.tournaments, store.trash, notices)
        self._store, self._players, self._registers = (
            store.tournaments,
            store.players,
            store.classes,
        )
        self._namesakes = ("", "")  # a tournament, and the names that it last asked about
        self._steps: list[_Step] = []  # the latest last
        self._classes: dict[str, SchoolClass] = {}
        self._class_of: dict[str | None, str] = {}  # by pupil
        self._class_id = ""

    @property
    def profiles(self) -> list[Profile]:
        return self._players.profiles()

    @property
    def listed(self) -> dict[str, Tournament]:
        """These are all but those of other classes, and the chosen one whatever its class."""
        return {k: e for k, e in self.all.items() if k == self.chosen_id or self._belongs_here(e)}

    @property
    def pupils(self) -> tuple[Pupil, ...]:
        """These are the pupils of the class that is open."""
        return found.pupils if (found := self._classes.get(self._class_id)) else ()

    @property
    def missing_pupils(self) -> list[Pupil]:
        """These are the open class's pupils who are not in the chosen tournament."""
        known = {each.player for each in self.chosen.entrants} if self.chosen else set()
        return [each for each in self.pupils if each.id not in known]

    @property
    def last_entry(self) -> EntryKind | None:
        """It is what `undo` would undo."""
        return step.entry if (step := self._last_step) else None

    @property
    def games_to_undo(self) -> set[str]:
        """These are the ids of the games that `undo` would take away."""
        if not ((step := self._last_step) and step.change):
            return set()
        before, after = ({game.id for game in each.pairings} for each in step.change)
        return after - before

    @property
    def can_undo(self) -> bool:
        return self._last_step is not None

    def reload(self) -> None:
        self._read_classes()
        super().reload()

    def show_class(self, class_id: str) -> None:
        """Reads everything again. A tournament of another class gives way to one of this."""
        is_other, self._class_id = self._class_id != class_id, class_id
        self.reload()
        if is_other and self.chosen and not self._belongs_here(self.chosen):
            self.choose("")

    def choose(self, key: str) -> None:
        if key not in self.all:
            key = max((k for k, each in self.all.items() if self._belongs_here(each)), default="")
        self.chosen_id = key
        self.changed.emit()

    def is_pupil(self, entrant: Entrant) -> bool:
        return entrant.player in self._class_of

    def change(self, how: Change, entry: EntryKind = EntryKind.PLAYERS) -> bool:
        def attempt(key: str) -> None:
            before, after = self._store.change(key, how)
            if before != after:
                self._steps.append(_Step(entry, key, (before, after)))

        return self._attempt(attempt)

    def undo(self) -> None:
        """An entry that others have gone on from stays, and the next undo passes over it."""
        if not (step := self._last_step):
            return
        self._steps = [each for each in self._steps if each is not step]
        if not step.change:
            self._trash.bring_back(step.deletion)
            self._show(step.tournament)
            return
        before, after = step.change
        is_undone = self._attempt(
            lambda key: self._store.change(key, lambda now: undone(now, before, after))
        )
        if is_undone and step.entry is EntryKind.RESULT:
            self._notices.answer(later_changes(after, before))
            kept = set(after.pairings)
            self.result_undone.emit(next(each.id for each in before.pairings if each not in kept))

    def delete(self) -> None:
        if self.chosen:
            self._note_deletion(self._store.delete(self.chosen_id))
            self._show(self.chosen_id)

    def change_quietly(self, tournament_id: str, how: Change) -> None:
        """Changes any tournament for a room, and leaves the teacher's place and notice alone."""
        with contextlib.suppress(TournamentError):  # It has gone for good.
            self._store.change(tournament_id, how)
        self._read(tournament_id)
        self.choose(self.chosen_id)

    def add_names(self, text: str) -> str:
        """Takes names parted by commas or line ends, and returns those that were not added.

        A name that is there already is added only at the second asking.
        """
        names = [each.strip() for each in re.split("[,，、;；\t\r\n]", text) if each.strip()]
        is_confirmed = self._namesakes == (self.chosen_id, text)
        refused, reasons = [], []

        def add(tournament: Tournament) -> Tournament:
            for name in names:
                try:
                    if tournament.called(name) and not is_confirmed:
                        raise TournamentError(_already_in(name))
                    tournament = tournament.with_entrant(Entrant(name))
                except TournamentError as error:
                    refused.append(name)
                    reasons.append(str(error))
            return tournament

        if not self.change(add):
            return text
        self._refuse(reasons)
        self._namesakes = self.chosen_id, ", ".join(refused)
        return self._namesakes[1]

    def add_players(self) -> None:
        """Adds those of this computer who are not in it yet."""
        profiles = [each for each in self.profiles if each.name]

        def add(tournament: Tournament) -> Tournament:
            known = {each.player for each in tournament.entrants}
            for profile in profiles:
                is_typed = any(not each.player for each in tournament.called(profile.name))
                if profile.id not in known and not is_typed:
                    entrant = Entrant(profile.name[:LONGEST_NAME], player=profile.id)
                    tournament = tournament.with_entrant(entrant)
            return tournament

        self.change(add)

    def add_pupils(self) -> None:
        """Adds the open class. A name that was typed, and can only mean one pupil, becomes them."""
        self._read_classes()

        def add(tournament: Tournament) -> Tournament:
            known = {each.player for each in tournament.entrants}
            for pupil in (each for each in self.pupils if each.id not in known):
                typed = [each for each in tournament.called(pupil.label) if not each.player]
                if len(typed) == 1:
                    tournament = tournament.with_pupil(typed[0].id, pupil.id)
                else:
                    tournament = tournament.with_entrant(Entrant(pupil.label, player=pupil.id))
            return tournament

        self.change(add)

    def rename(self, entrant_id: str, name: str) -> None:
        self.change(lambda tournament: tournament.with_name(entrant_id, name))

    def mark_presence(self, entrant_id: str, is_here: bool) -> None:
        self.change(lambda tournament: tournament.with_presence(entrant_id, is_here))

    def keep_apart(self, one: str, other: str, is_apart: bool) -> None:
        self.change(lambda tournament: tournament.with_apart(one, other, is_apart))

    def remove(self, entrant_id: str) -> None:
        self._attempt(lambda key: self._note_deletion(self._store.remove_entrant(key, entrant_id)))

    def roll_call(self, in_room: Collection[str] | None) -> list[Doubt]:
        """Takes the entrants who are in the room, if the chosen tournament is played in one."""
        self._read_classes()
        leavers = {pupil.id for each in self._classes.values() for pupil in each.archived}
        return roll_call(self.chosen, leavers, in_room) if self.chosen else []

    def pair(self, presence: Mapping[str, bool] | None = None) -> bool:
        """First marks who plays, by entrants' ids.

        It is refused if another window has paired or taken back a round in the meantime.
        """
        shown = [each.id for each in self.chosen.rounds] if self.chosen else []

        def pair(tournament: Tournament) -> Tournament:
            if [each.id for each in tournament.rounds] != shown:
                raise changed_elsewhere()
            for entrant_id, is_here in (presence or {}).items():
                tournament = tournament.with_presence(entrant_id, is_here)
            return pairing.with_next_round(tournament)

        return self.change(pair, EntryKind.ROUND)

    def pair_latecomers(self) -> None:
        self.change(pairing.with_latecomers, EntryKind.ROUND)

    def shuffle(self) -> None:
        self.change(pairing.with_shuffle, EntryKind.SHUFFLE)

    def swap(self, one: str, other: str) -> None:
        self.change(lambda tournament: pairing.with_swap(tournament, one, other), EntryKind.SWAP)

    def take_back(self, round_id: str) -> None:
        self._attempt(lambda key: self._note_deletion(self._store.take_back(key, round_id)))

    def put_result(self, pairing_id: str, result: GameResult | None) -> None:
        """A game whose round has just been taken back keeps it, in case the round comes back."""
        key, last = self.chosen_id, self._last_step
        self.change(lambda each: pairing.with_result(each, pairing_id, result), EntryKind.RESULT)
        if (step := self._last_step) and step is not last and step.change:
            self._notices.answer(later_changes(*step.change))
        if key in self.all and all(each.id != pairing_id for each in self.all[key].pairings):
            self._store.put_result(key, pairing_id, result)
            self._notices.answer(_("Another window has taken that game away."))

    @property
    def _last_step(self) -> _Step | None:
        """It is of the chosen tournament, or else the deleting of a whole one."""
        waiting = {deletion for deletion, _key in self._deletions}
        for step in reversed(self._steps):
            is_waiting = step.deletion in waiting
            if step.tournament == self.chosen_id and (step.change or is_waiting):
                return step
            if is_waiting and step.tournament not in self.all:
                return step
        return None

    def _belongs_here(self, tournament: Tournament) -> bool:
        classes = {self._class_of.get(each.player) for each in tournament.entrants} - {None}
        return not (classes and self._class_id) or self._class_id in classes

    def _read_classes(self) -> None:
        found = map(self._registers.get, self._registers.titles())
        self._classes = {each.id: each for each in found if each}
        self._class_of = {
            pupil.id: each.id for each in self._classes.values() for pupil in each.everyone
        }

    def _note_deletion(self, deletion: str) -> None:
        self._deletions.append((deletion, self.chosen_id))
        self._steps.append(_Step(EntryKind.DELETION, self.chosen_id, deletion=deletion))

    def _attempt(self, change: Callable[[str], object]) -> bool:
        if not self.chosen:
            return False
        refusal = ""
        try:
            change(self.chosen_id)
        except TournamentError as error:
            refusal = str(error)
        self._notices.answer(refusal)
        self._show_change()
        return not refusal


def _already_in(name: str) -> str:
    message = _("{name} is in this tournament already. For another {name}, press “Add” again.")
    return message.format(name=name)
