import functools
import subprocess
import sys

import pytest

from tests.model.conftest import open_model, start  # noqa: F401
from tests.page import browsers
from tests.page.pages import ChromiumPage


@pytest.fixture(scope="package")
def chromium(tmp_path_factory):
    with browsers.chromium(tmp_path_factory.mktemp("chromium")) as browser:
        yield browser


@pytest.fixture(scope="package")
def room(compiled, tmp_path_factory):
    """The address of a room that takes guests."""
    if sys.platform == "win32":
        pytest.skip("The page is not tested on Windows.")
    home = tmp_path_factory.mktemp("room")
    command = [sys.executable, "-m", "dotsboxes", "serve", "--browsers", "--port", "0"]
    variables = {"DOTSBOXES_HOME": str(home)}
    with browsers.running(command, variables, stdout=subprocess.PIPE, text=True) as server:
        yield next(row.split()[1] for row in server.stdout if row.startswith("page: "))
    assert not "".join(each.read_text("utf-8") for each in home.rglob("*.log"))


@pytest.fixture(scope="package")
def phones(chromium):
    """Gives each by its number. Making one is slow, so the tests share them."""
    return functools.cache(lambda _number: ChromiumPage(chromium))


@pytest.fixture
def visit(chromium, phones, room):
    """Opens the page on one more phone. No test may cause an error there, or a foreign request."""
    pages = []

    def visit(url=room, **more):
        pages.append(phones(len(pages)))
        return pages[-1].open(url, **more)

    yield visit
    faults = [fault for page in pages for fault in page.faults]
    for page in pages:
        page.leave()
    chromium.events.clear()
    assert not faults
