"""What can be told of the page with no browser."""

import re
from dataclasses import make_dataclass

from page_parts import declarations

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


def test_no_lesson_takes_a_mouse_for_granted():
    said = [step.say for lesson in course() for step in lesson.steps]
    assert not [each for each in said if re.search("(?i)click(?! or tap)", each)]
