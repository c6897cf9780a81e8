"""Works out the story of a finished game, keeps its mistakes, and tells it moment by moment."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.activities import Activities
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.learn.attempt import Phase
from dotsboxes.model.learn.exercise_activity import ExerciseActivity
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.card import Action, CardMessage, Face, Tone, getting_ready
from dotsboxes.model.screens.marks import Marks, Sign
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Player
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.stars import next_lesson
from dotsboxes.teaching.course.steps import DrawStep
from dotsboxes.teaching.judging.analysis import Analyse
from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake, mistakes_in
from dotsboxes.teaching.sayings import Mood
from dotsboxes.teaching.story.story import Story, study
from dotsboxes.teaching.story.story_words import Moment, moments


class StoryActivity(ExerciseActivity):
    """It studies a game as soon as it ends, so that its mistakes are kept even if nobody asks."""

    page = Page.STORY

    def __init__(self, activities: Activities) -> None:
        super().__init__(activities)
        self.story: Story | None = None
        self.is_working = False
        self.is_trying = False  # The player is having another go at the moment.
        self.index = 0  # of the moment
        self._analyst = activities.analyst
        self._review = activities.review
        self._next_lesson: Lesson | None = None  # as it was when the story was last told
        self._keeps_mistakes = False
        self._study: Task[Story | None] | None = None

    @property
    def _moments(self) -> list[Moment]:
        """There are none until the work is done."""
        return moments(self.story, self._next_lesson) if self.story and not self.is_working else []

    def study(self, record: Record, player: Player, *, keeps_mistakes: bool = False) -> None:
        """Mistakes are to be kept only from a game that the player played from its start."""
        studied = self.story and (self.story.record, self.story.player)
        if self._study and studied == (record, player):
            return
        if self._study:
            self._study.drop()
        self._keeps_mistakes = keeps_mistakes
        knows = self._progress.known_by(record.seats[player])
        stories: Iterator[Story] | None = None

        def advance(analyse: Analyse) -> Story | None:
            """Takes one position at a time, so that other questions get their turn in between."""
            nonlocal stories
            stories = stories or study(record, player, knows, analyse)
            return next(stories, None)

        self.story, self.is_working, self.index = Story(record, player, knows, {}), True, 0
        self._study = self._analyst.start(record.game.start, advance, self._hear, self._give_up)

    def tell(self, record: Record, player: Player) -> None:
        self.study(record, player)
        seat, progress = record.seats[player], self._progress
        onward = next_lesson(progress.ticks_of(seat), progress.bookmark_of(seat))
        self._next_lesson = self._path.lesson_before_rematch(record) or onward
        self.go_to(0)
        self.viewer.navigation.go(Page.STORY)

    def go_to(self, index: int) -> None:
        assert self.story
        self.index, self.is_trying, told = index, False, self._moments
        self.exercise.show(told[index].record if told else self.story.record)
        self.changed.emit()

    def _try_it(self) -> None:
        if self.story and (step := self._moments[self.index].again):
            self.is_trying = True
            seat = self.story.record.seats[self.story.player]
            self.exercise.begin(step, self._progress.known_by(seat))

    def _keep_success(self) -> None:
        """A mistake in the learner's own game earns its first star when it is mended here."""
        story, moment = self.story, self._moments[self.index]
        is_mended = moment.line and not moment.is_praise and not self._forgiven
        if story and is_mended and self._progress.is_learner(story.record.seats[story.player]):
            self._progress.earn(OwnMistake(self.exercise.step.game, 0, None).stars(1))

    def _hear(self, story: Story | None) -> None:
        if story and self._study:
            self.story = story
            self._analyst.go_on(story.record.game.start, self._study)
        else:
            self._finish()

    def _give_up(self) -> None:
        self._study = None  # It tells what it has, and tries again when it is next asked.
        self._finish()

    def _finish(self) -> None:
        assert self.story
        self.is_working = False
        for mistake in mistakes_in(self.story) if self._keeps_mistakes else ():
            self._progress.keep_mistake(mistake, self.story.record.seats[self.story.player])
        self.go_to(0)

    def _buttons(self) -> list[Action]:
        has_review = Page.REVIEW in self.viewer.navigation.pages
        every_move = [self.offer("review", _("Every move"), self._review)] if has_review else []
        close = self.offer("leave", _("Close"), partial(self.viewer.navigation.go, Page.PLAY))
        return [*(super()._buttons() if self.is_trying else every_move), close]

    def _task(self) -> CardMessage:
        story, told, index, offer = self.story, self._moments, self.index, self.offer
        if not story or not told:
            if story and self._analyst.is_getting_ready(story.record.game.start):
                return getting_ready()
            face = Face.of_uncle(Mood.THOUGHTFUL)
            return CardMessage(_("Uncle"), _("Let me look at your game…"), face=face)
        moment = told[index]
        onward = offer(
            "leave", _("Back to the game"), partial(self.viewer.navigation.go, Page.PLAY)
        )
        if index + 1 < len(told):
            onward = offer("next", _("Next"), partial(self.go_to, index + 1))
        if self.is_trying:
            return self._trying(moment, onward)
        kicker = f"{index + 1}/{len(told)}  {moment.kicker}"
        if not story.record.seats[story.player.other].is_computer:
            kicker += f" · {words.name(story.record, story.record.seats[story.player])}"
        other = offer("try-it", _("Try it again"), self._try_it) if moment.again else None
        if moment.lessons:
            onward = self._way_to(moment.lessons[0])
            other = self._way_to(moment.lessons[1]) if moment.lessons[1:] else None
        elif onward.id == "next":
            onward = replace(onward, key="Right")
        back = (
            offer("previous", _("Back"), partial(self.go_to, index - 1), key="Left")
            if index
            else None
        )
        tone = Tone.RIGHT if moment.is_praise else Tone.PLAIN
        return CardMessage(kicker, moment.title, moment.body, onward, other, back, tone=tone)

    def _marks(self) -> Marks:
        told = self._moments
        if self.is_trying or not told or not (line := told[self.index].line):
            return super()._marks()
        return Marks(signs={str(line): Sign.RIGHT if told[self.index].is_praise else Sign.WRONG})

    def _way_to(self, lesson: Lesson) -> Action:
        label = _("Lesson {number}").format(number=lesson.number)
        return self.offer(f"lesson-{lesson.number}", label, partial(self._path.open, lesson))

    def _trying(self, moment: Moment, onward: Action) -> CardMessage:
        """The moment's kicker judges the line of the game, so a new line goes under another."""
        kicker, skip = _("Try it again"), replace(onward, label=_("Skip"), picture="skip")
        if self.exercise.phase is Phase.DONE:
            done = CardMessage(kicker, _("You did it!"), "", onward, tone=Tone.RIGHT)
            return self._reward.told_on(done, self)
        if card := self._going_on(kicker):
            return replace(card, third=skip)
        task = self.exercise.step.task
        assert isinstance(task, DrawStep)
        body = (
            _("Can you find your good line again?")
            if moment.is_praise
            else _("Find a better line.")
        )
        if task.to_the_end:
            body = _("You can win from here. Show me!")
        return CardMessage(kicker, _("Your turn"), body, third=skip)
