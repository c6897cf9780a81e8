"""A presenter's clicker steps through a lesson, and through what a ready lesson shows."""

from dotsboxes.club.plans import Show, plans
from dotsboxes.model.navigation import Page
from dotsboxes.players.progress import Kind
from dotsboxes.teaching.course.lessons import lesson_called


def test_the_clicker_goes_a_turn_at_a_time_and_then_a_step_at_a_time(model):
    lesson = model.activities.lesson
    lesson.open(lesson_called("third-side"))
    step, player = lesson.exercise.step, lesson.exercise.board.player
    assert not lesson.take("page-up")
    assert lesson.take("page-down") and player.turn == 1 and not player.is_playing
    assert lesson.take("page-up") and lesson.board.game == step.game
    for _turn in player.turns:
        lesson.take("page-down")
    assert lesson.index == 0 and lesson.board.game == step.game.play(*step.task.play)
    assert lesson.take("page-down") and lesson.take("page-down") and lesson.index == 2
    assert lesson.take("page-up") and lesson.index == 1
    assert model.progress[Kind.STEP] == {step.id}  # What is skipped is not done.


def test_every_slide_is_shown_to_its_end_and_nothing_is_ticked(model):
    show = model.slides
    for part in (p for plan in plans() for p in plan.parts if isinstance(p.doing, Show)):
        show.open(part.title, part.doing.slides)
        seen = []
        while model.navigation.page is Page.SLIDES:
            seen.append(show.board.game)
            assert "{" not in show.screen.card.body
            assert show.take("page-down")
        assert all(each.step.game.play(*each.play) in seen for each in part.doing.slides)
        assert model.navigation.page is Page.CLASS
    assert not model.progress[Kind.STEP] and not model.progress.stars


def test_a_class_opens_at_the_plan_that_it_has_got_to(model):
    classes = model.classes
    first = classes.add("Friday")
    classes.enrol(["Ada", "Ben", "Cleo"])
    for pupil in classes.pupils[:2]:
        model.store.progress.tick(pupil.id, Kind.LESSON, "lines-and-boxes")
    place = model.plan_place
    assert place.plan is plans()[1]
    place.go_to(plans()[3], plans()[3].parts[2])
    classes.enrol(["Dev"])
    assert place.next_part is plans()[3].parts[3]
    classes.add("Monday")
    assert (place.plan, place.part) == (plans()[0], None) and classes.chosen_id != first
