"""What can be told of the page with no browser."""

import re
from dataclasses import make_dataclass

import pytest
from page_parts import declarations

from dotsboxes.model.browsers.for_fingers import with_taps
from dotsboxes.model.screens.screen import Tile
from dotsboxes.network.browsers import site
from dotsboxes.teaching.course.lessons import course


def test_all_that_is_served_is_small_and_names_no_other_address():
    files = {name: each.content for name, each in site.files().items()}
    assert sum(map(len, files.values())) < 200_000
    for name, content in files.items():
        assert set(re.findall(rb"\w+://[\w.]+", content)) <= {b"http://www.w3.org"}, name
        assert not re.search(rb"innerHTML|outerHTML|insertAdjacentHTML|document\.write", content)


def test_the_declarations_follow_the_hosts_types(monkeypatch):
    monkeypatch.setattr(declarations, "View", make_dataclass("View", [("new", Tile | None)]))
    written = declarations.of_the_host()
    assert "type View = {\n    new: Tile | null;\n  };" in written
    assert "type Face = [name: string, mood: Mood];" in written
    assert "line?: string;" in written


@pytest.mark.parametrize(
    ("window", "page"),
    [
        ("Click on the dashed line, and click on each.", "Tap the dashed line, and tap each."),
        ("Click between two dots.", "Tap between two dots."),
        ("Click wins!", "Click wins!"),
    ],
)
def test_a_tablet_is_told_to_tap(window, page):
    assert with_taps(window) == page


def test_no_lesson_tells_a_tablet_to_click():
    said = [with_taps(step.say) for lesson in course() for step in lesson.steps]
    assert not [each for each in said if "click" in each.lower()]
