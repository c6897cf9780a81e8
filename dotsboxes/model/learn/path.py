"""The learner's way along the path: how far they are, and what comes next."""

from dotsboxes.i18n import _, speaking
from dotsboxes.model.activities import Activities
from dotsboxes.model.learn.matches import Matches
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.card import Action, CardMessage, Face
from dotsboxes.players.progress import Bookmark
from dotsboxes.records.record import Record
from dotsboxes.teaching.course import path_words
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.path import (
    Chapter,
    Match,
    Practice,
    Stop,
    chapter_of,
    chapters,
    stops,
)
from dotsboxes.teaching.course.ranks import Rank, rank_for
from dotsboxes.teaching.course.stars import kept_at, stars_of, way_on
from dotsboxes.teaching.sayings import Mood


class LearningPath:
    """Nothing on the path is locked. A stop with one star is passed, and more can be had later."""

    def __init__(self, activities: Activities) -> None:
        self.progress = progress = activities.viewer.progress
        self.matches = Matches(progress, activities.current_game)
        self._activities = activities
        self._last = (progress.owner, self._rank, self._finished)
        self._uncheered: Chapter | None = None  # finished since the map was last on show
        progress.changed.connect(self._note_what_is_new)

    @property
    def next_stop(self) -> Stop:
        """A match that is under way comes before all else."""
        place, match = self.progress.bookmark, self.matches.in_play
        if match and match.id == place.stop and self.matches.is_under_way(match):
            return match
        return way_on(self.progress.ticks, place)[0]

    def stars(self, stop: Stop) -> int:
        return kept_at(stop, self.progress.stars)

    def is_passed(self, stop: Stop) -> bool:
        """After a fresh start a stop keeps its stars, but is to be done again."""
        return bool(stars_of(stop, self.progress.ticks))

    def is_finished(self, chapter: Chapter) -> bool:
        return all(map(self.is_passed, chapter.stops))

    @property
    def just_finished(self) -> Chapter | None:
        """Returns the chapter that the learner has finished, until they begin on another."""
        left = chapter_of(self.progress.bookmark.stop)
        return (
            left if left and self.is_finished(left) and self.next_stop not in left.stops else None
        )

    def take_cheer(self) -> str:
        """Gives the map its banner for a chapter that has been finished, once."""
        chapter, self._uncheered = self._uncheered, None
        return path_words.done(chapter) if chapter else ""

    @property
    def card(self) -> CardMessage:
        """Tells of the next stop. Its one action is `go_on`."""
        stop = self.next_stop
        about = path_words.about(self.matches.next_bout(stop) if isinstance(stop, Match) else stop)
        onward = Action("continue", _("Continue"))
        if chapter := self.just_finished:
            body = _("Up next: {name}").format(name=path_words.name(stop))
            face = Face.of_uncle(Mood.CHEERING)
            return CardMessage("", path_words.done(chapter), body, onward, face=face)
        return CardMessage(_("Up next"), path_words.name(stop), about, onward, face=Face.of_uncle())

    def preparation_for(self, match: Match) -> Stop:
        """Picks the first stop before a lost match that has no star, or else its practice."""
        before = stops()[: stops().index(match)]
        unmet = (
            stop for stop in before if not isinstance(stop, Match) and not self.is_passed(stop)
        )
        return next(unmet, before[-1])

    def lesson_before_rematch(self, record: Record) -> Lesson | None:
        """Returns the lesson that the result card offers, if this game was a match with no star."""
        match, played = self.matches.in_play, self._activities.current_game.session.board.whole
        if not match or self.is_passed(match) or record.game != played.game:
            return None
        stop = self.preparation_for(match)
        return stop if isinstance(stop, Lesson) else None

    def go_on(self) -> None:
        """Opens the next stop. At the end of a chapter, the map comes first."""
        navigation, stop = self._activities.viewer.navigation, self.next_stop
        left = chapter_of(self.progress.bookmark.stop)
        is_at_a_stop = navigation.page in (Page.LESSON, Page.PUZZLE, Page.PLAY)
        has_left = left and stop not in left.stops
        if has_left and (is_at_a_stop or (self._uncheered and navigation.page is Page.LAND)):
            navigation.go(Page.PATH)
        else:
            self.open(stop)

    def open(self, stop: Stop) -> None:
        if isinstance(stop, Lesson):
            self._activities.lesson.open(stop)
            return
        self.progress.keep_bookmark(Bookmark(stop.id))
        if isinstance(stop, Practice):
            self._activities.puzzle.practise(stop)
        else:
            self.matches.play(stop)

    @property
    def _rank(self) -> Rank:
        return rank_for(len(self.progress.stars))

    @property
    def _finished(self) -> list[Chapter]:
        return list(filter(self.is_finished, chapters()))

    def _note_what_is_new(self) -> None:
        (owner, before, were_finished), rank, finished = self._last, self._rank, self._finished
        self._last = (self.progress.owner, rank, finished)
        if not self.progress.belongs_to(owner):
            self._uncheered = None
            return
        new = (each for each in finished if each not in were_finished or each == self._uncheered)
        self._uncheered = next(new, None)
        if rank > before:
            with speaking(self._activities.viewer.language()):
                words = _("New rank: {rank}!").format(rank=rank.label)
            self._activities.cheer(words)
