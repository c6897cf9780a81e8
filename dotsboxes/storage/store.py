"""All that is stored, opened together. What the first screen does not need is loaded later."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from dotsboxes.storage.backup_maker import BackupMaker
from dotsboxes.storage.database import Database
from dotsboxes.storage.database_file import DatabaseFile
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.games import GameStore
from dotsboxes.storage.players import PlayerStore
from dotsboxes.storage.progress import ProgressStore
from dotsboxes.storage.results import ResultStore
from dotsboxes.storage.tickets import TicketStore
from dotsboxes.storage.trash import Trash
from dotsboxes.system import folders

if TYPE_CHECKING:
    from dotsboxes.storage.analyses import AnalysisStore
    from dotsboxes.storage.classes import ClassStore
    from dotsboxes.storage.land import LandStore
    from dotsboxes.storage.mistakes import MistakeStore
    from dotsboxes.storage.puzzle_sets import PuzzleSetStore
    from dotsboxes.storage.tournaments import TournamentStore
    from dotsboxes.storage.tries import TryStore


class Store:
    def __init__(self, disk: Disk, file: DatabaseFile | None = None) -> None:
        self.database = Database(file or DatabaseFile(folders.games_file(), disk.report), disk)
        self.games = GameStore(self.database)
        self.players = PlayerStore(self.database)
        self.progress = ProgressStore(self.database)
        self.results = ResultStore(self.database)
        self.tickets = TicketStore(self.database)
        self.trash = Trash(self.database)
        self._backups = BackupMaker(self.database.file)
        self._is_kept_up = False

    @cached_property
    def analyses(self) -> AnalysisStore:
        from dotsboxes.storage.analyses import AnalysisStore

        return AnalysisStore(folders.analyses_folder())

    @cached_property
    def classes(self) -> ClassStore:
        from dotsboxes.storage.classes import ClassStore

        return ClassStore(self.database)

    @cached_property
    def land(self) -> LandStore:
        from dotsboxes.storage.land import LandStore

        return LandStore(self.database)

    @cached_property
    def mistakes(self) -> MistakeStore:
        from dotsboxes.storage.mistakes import MistakeStore

        return MistakeStore(self.database)

    @cached_property
    def tries(self) -> TryStore:
        from dotsboxes.storage.tries import TryStore

        return TryStore(self.database)

    @cached_property
    def tournaments(self) -> TournamentStore:
        from dotsboxes.storage.tournaments import TournamentStore

        return TournamentStore(self.database)

    @cached_property
    def puzzle_sets(self) -> PuzzleSetStore:
        from dotsboxes.storage.puzzle_sets import PuzzleSetStore

        return PuzzleSetStore(self.database)

    @property
    def seconds_until_backup(self) -> float:
        return self._backups.seconds_until_due

    def run_upkeep(self) -> None:
        """Saves what waits for the disk, empties old trash, and makes a backup if one is due."""
        self._is_kept_up = True
        self.database.disk.retry()
        if not self.database.disk.has_unsaved:
            self.trash.empty_old()
            self._backups.make_if_due()

    def close(self) -> None:
        """A command that has only read makes no backup."""
        self.database.disk.retry()
        self._backups.wait()
        if self._is_kept_up or self.database.file.commits:
            self._backups.make_if_changed()
        self.database.file.close()
