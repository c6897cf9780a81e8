"""Games, lessons and puzzles, by touch."""

from dotsboxes.rules import Grid
from tests.model.rooms import WHOLE
from tests.page.pages import MIDDLE


def follow_the_hand(page):
    """Touches the glass at the tip of its finger, if it is pointing."""
    tip = page.run("""() => {
      const hand = document.querySelector(".pointing");
      const place = hand && new DOMMatrix(getComputedStyle(hand).transform);
      return place && [place.e, place.f];
    }""")
    if tip:
        page.touch(tip)
        page.settle()
    return tip


def test_a_child_is_playing_within_three_taps(visit):
    page = visit().as_guest()
    assert page.text("h1") == "Click or tap between two dots to draw a line."
    page.draw("a1-b1").wait(lambda: len(page.lines()) == 2)
    assert page.lines("halo") == page.lines("line.green")
    assert "Your turn" in page.text("[aria-live]")


def test_a_whole_lesson_by_following_the_hand(visit):
    page = visit().as_guest().press("tab-flag", "continue")

    def go_on():
        """Says whether there was anything to do. Each turn is asked for, to save watching."""
        if not page.count(".step:not(.done)") or follow_the_hand(page):
            return True
        offered = {each["id"] for each in page.screen["buttons"] if each["is_enabled"]}
        for action in offered & {"next-turn", "hint"}:
            if place := page.run(MIDDLE, f'[data-action="{action}"]'):  # It may have just gone.
                page.touch(place)
                return page.settle()
        return False

    for _tap in range(500):
        if not page.wait(go_on).count(".step:not(.done)"):
            break
    page.wait_for("Lesson done!")
    assert page.press("tab-flag").count(".tile .star.earned")


def test_a_puzzle_is_solved_with_its_hints(visit):
    page = visit(has_motion=True).as_guest().press("tab-question", "theme-0")

    def is_solved():
        if page.count(".card.right"):
            return True
        if dashed := page.lines("dashed"):
            page.draw(dashed[0])
        elif page.count('[data-action="hint"]:enabled'):
            page.press("hint")
        return False

    page.wait(is_solved)
    assert page.count(".stage.right .disc.right") and page.count(".box.orange .symbol")


def test_two_browsers_toss_and_play_each_other(visit):
    mei, ben = (visit().type(name).as_guest() for name in ("Mei", "Ben"))
    mei.press("tab-room", "size-3x3").wait_for("Ben")
    friends = mei.view["content"]["menu"]["choices"][0]["tiles"]
    mei.press(next(e["action"]["id"] for e in friends if e["action"]["label"] == "Ben"))
    ben.wait_for("Mei wants to play with you.").press("tab-room", "accept", "rock")
    assert mei.text(".toss").split() == ["Rock", "Paper", "Scissors"]
    mei.press("paper").wait_to_see(".picked.wins")
    ben.press("say").wait_to_see(".dialog")
    mei.draw(WHOLE[0])
    ben.wait(ben.lines).tap(".dialog .plain")  # The dialog has outlasted the move.
    assert not ben.count(".dialog")
    for count, line in enumerate(WHOLE[1:], 1):
        for page in (mei, ben):
            page.wait(lambda page=page, count=count: len(page.lines()) == count)
        (ben if mei.screen["board"]["refusal"] else mei).draw(line)
    for page in (mei, ben):
        page.wait_for("Mei wins 3–1!")
        assert page.count(".box") == 4 and page.count(".crown") == 1


def test_a_keyboard_reaches_every_open_line(visit):
    page = visit().as_guest().press("opponent-friend")
    assert sorted(page.text(".unseen[role=group]").split()) == sorted(map(str, Grid(3, 3).lines))
    page.run("() => document.querySelector('.unseen button').focus()")
    assert page.lines("aim") == ["a1-b1"]
    page.ask("Input.dispatchKeyEvent", type="keyDown", key="Enter", text="\r")
    page.wait(lambda: page.lines() == ["a1-b1"])


def test_the_browsers_back_closes_a_dialog_then_goes_back_a_page_and_then_leaves(visit):
    def back():
        return page.run("() => void setTimeout(() => history.back())") or page

    page = visit().as_guest().press("settings", "leave-room").wait_to_see(".dialog")
    back().wait(lambda: not page.count(".dialog"))
    page.press("tab-flag", "continue")
    back().wait(lambda: page.view["content"]["place"] == "PATH")
    assert page.run("() => history.state") is None
