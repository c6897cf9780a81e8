"""A finger draws what it means, and nothing more."""

from random import Random

from dotsboxes.rules import Grid


def test_sloppy_taps_on_the_largest_board_draw_only_the_lines_that_are_meant(visit):
    page, dice = visit().as_guest().start_game("9x9"), Random(1)
    meant, misses = [str(each) for each in dice.sample(Grid(9, 9).lines, 8)], 0

    def tap_near(line):
        page.touch([each + dice.uniform(-14, 14) for each in page.place(line)])
        return page.settle().lines("aim")

    for count, line in enumerate(meant):
        aimed = tap_near(line)
        assert page.lines() == meant[:count] and "Tap it again." in page.text()
        while aimed:
            if aimed != [line]:  # The child slides from the wrong line to the right one.
                misses += 1
                page.touch(page.place(aimed[0]), page.place(line))
                assert page.lines("aim") == [line]
            aimed = tap_near(line) if count % 2 else page.tap(".aiming button").lines("aim")
    assert page.lines() == meant and misses


def test_a_finger_slides_drags_and_changes_its_mind(visit):
    page = visit().as_guest().start_game("3x3")
    page.finger("touchStart", page.place("a1-b1"), after=1)
    page.wait(lambda: page.lines("aim") == ["a1-b1"]).finger("touchMove", page.place("b2-c2"))
    page.wait(lambda: page.lines("aim") == ["b2-c2"]).finger("touchEnd")
    x, y = page.place("a2")
    page.touch(page.place("a3"), page.place("a2-a3"), (x + 25, y))  # It ends on another line.
    page.touch(page.place("c1-c2"), page.middle(".bubble"))
    assert page.settle().lines() == ["b2-c2", "a2-a3"]
    page.touch(page.place("b2-c2"))
    assert page.wait_for("That line is already drawn.").lines() == ["b2-c2", "a2-a3"]


def test_a_double_tap_does_one_thing_but_a_quick_run_draws_every_line(visit):
    page = visit().as_guest().start_game("3x3")
    run = ["a1-b1", "b1-c1", "a3-b3", "b3-c3"]
    for point in [page.place(each) for each in run]:
        page.touch(point, after=0.05)
    assert page.settle().lines() == run
    undo = page.middle('[data-action="undo"]')
    for after in (1, 0.1):
        page.touch(undo, after=after)
        page.settle()
    assert page.lines() == run[:-1]
    assert page.run("() => visualViewport.scale") == 1


def test_a_new_view_keeps_the_field_the_scrolling_and_a_press(visit):
    page = visit().type("Ada")
    page.run("() => { window.field = document.activeElement }")
    page.resize((640, 360))
    assert page.run("() => document.activeElement === field && field.value") == "Ada"
    page.as_guest().press("tab-room").middle('[data-action="size-9x9"]')
    scrolled = page.run("() => document.querySelector('.choices').scrollTop")
    visit().type("Newcomer").as_guest()
    page.wait_for("Newcomer")
    assert scrolled and page.run("() => document.querySelector('.choices').scrollTop") >= scrolled
    page.press("tab-board", "opponent-friend").finger("touchStart", page.place("a1-b1"), after=1)
    page.run("async () => (await import('./link.js')).send({ line: 'c2-c3' })")
    page.settle().finger("touchEnd")
    assert page.settle().lines() == ["c2-c3", "a1-b1"]
