"""One short visit in each of the other two engines. WebKitGTK is the nearest to an iPad."""

from tests.page import browsers
from tests.page.pages import MISFITS, FirefoxPage, WebKitPage

WATCH = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""


def win_a_box_and_start_a_lesson(page):
    page.wait_to_see("main").run(WATCH)
    page.as_guest().press("opponent-friend").draw("a1-b1").draw("a1-a2").draw("a2-b2")
    page.touch(page.place("b1"), page.place("b1-b2"), page.place("b2"))
    page.wait_to_see(".box .symbol").press("settings", "language-zh", "has_pinyin")
    page.press("tab-flag", "continue").wait_to_see(".pointing").wait_to_see(".body rt")
    assert not page.run(MISFITS) and not page.run("() => faults")


def test_firefox(room, tmp_path):
    with browsers.firefox(tmp_path) as browser:
        win_a_box_and_start_a_lesson(FirefoxPage(browser, room))


def test_webkit(room, tmp_path):
    with browsers.webkit(tmp_path) as post:
        win_a_box_and_start_a_lesson(WebKitPage(post, room))
