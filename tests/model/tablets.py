"""Speaks to a room as its page does, with no browser."""

import contextlib
import json
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.model.class_rooms import pupil
from tests.model.rooms import connection, rooms
from tests.waiting import wait_until


def parts_of(value):
    yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from parts_of(each)


class Tablet:
    def __init__(self, url, language="en", memo=""):
        self.url, self.language, self.memo = url, language, memo
        self.traffic, self.taps = "", 0
        self.wake()

    def wake(self):
        parts = urlsplit(self.url)
        link = connect(f"ws://{parts.netloc}/link", origin=f"http://{parts.netloc}", proxy=None)
        self.link = link.__enter__()  # It ends with its room.
        self.view, self.is_linked = None, True
        arrival = {"key": parts.fragment, "languages": [self.language], "memo": self.memo}
        self.link.send(json.dumps(arrival))
        return self.wait(lambda: self.view)

    def sleep(self):
        self.link.close()

    def read(self):
        with contextlib.suppress(TimeoutError):
            try:
                while True:
                    if text := self.link.recv(0):
                        self.view = json.loads(text)
                        self.memo = self.view["memo"]
                        self.traffic += json.dumps(self.view, ensure_ascii=False)
            except ConnectionClosed:
                self.is_linked = False

    def wait(self, condition):
        try:
            wait_until(lambda: self.read() or condition(), 30)
        except AssertionError as error:
            raise AssertionError(f"It shows: {self.view and self.words}") from error
        return self

    def wait_for(self, words):
        return self.wait(lambda: words in self.words)

    @property
    def content(self):
        return self.view["content"]

    @property
    def screen(self):
        return self.content["screen"]

    @property
    def words(self):
        keys = ("label", "kicker", "title", "body", "note", "notice", "name", "status", "words")
        found = (each for each in parts_of(self.content) if isinstance(each, dict))
        return "\n".join(each[key] for each in found for key in keys if each.get(key))

    @property
    def actions(self):
        found = (each for each in parts_of(self.content) if isinstance(each, dict))
        return [each for each in found if each.get("is_enabled")]

    def send(self, **tap):
        self.taps += 1
        self.link.send(json.dumps({"number": self.taps, **tap}))
        return self.wait(lambda: self.view["answers"] == self.taps)

    def press(self, name, text=""):
        """Presses what has this label or id, once it is there."""

        def found():
            return next((e["id"] for e in self.actions if name in (e["id"], e["label"])), None)

        return self.wait(found).send(action=found(), text=text)

    def draw(self, line):
        self.wait(lambda: self.screen and not self.screen["board"]["refusal"]).send(line=line)
        return self.wait(lambda: line in self.screen["board"]["lines"])

    def as_guest(self, name=""):
        return self.press("guest-fish", name).wait(lambda: self.screen)

    def as_pupil(self, teacher, label):
        self.press(f"pupil-{pupil(teacher, label).id}")
        return let_in(teacher, self)


def let_in(host, tablet):
    claims = rooms(host).claims
    wait_until(lambda: claims.all)
    claims.decide(claims.all, agrees=True)
    return tablet.wait(lambda: tablet.screen)


def open_page(host):
    connection(host).let_browsers_in(True)
    wait_until(lambda: connection(host).page_url)
    return connection(host).page_url
