"""The teacher's guide names only buttons and tabs that the window has."""

import re

import pytest
from babel.messages.pofile import read_po

from dotsboxes.resources import asset, document


def plain(label):
    return re.sub(r"\(&.\)|&|…| ?[(（]\{count\}[)）]", "", label)


def in_bold(name):
    return re.findall(r"\*\*(.+?)\*\*", " ".join(document(name).read_text("utf-8").split()))


@pytest.fixture(scope="module")
def labels():
    with asset("locale", "zh", "LC_MESSAGES", "dotsboxes.po").open("rb") as file:
        return {(plain(m.id), plain(m.string)) for m in read_po(file) if not m.pluralizable}


def test_each_name_in_bold_is_in_the_window_in_both_languages(labels):
    english, chinese = set(in_bold("teachers-guide.md")), set(in_bold("teachers-guide.zh.md"))
    assert english == {one for one, other in labels if one in english and other in chinese}
    assert chinese == {other for one, other in labels if one in english and other in chinese}
