"""The page as a child meets it, in each browser: what it shows, and taps on it."""

import json
import time
from urllib.parse import urlsplit

from dotsboxes.rules import Dot
from tests.waiting import wait_until

PHONE, TABLET = (360, 640), (1024, 768)
SIZES = (PHONE, PHONE[::-1], TABLET, TABLET[::-1])

# Where a finger can reach it, if it is there and nothing covers it.
MIDDLE = """(selector) => {
  const found = document.querySelector(selector);
  found?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const area = found?.getBoundingClientRect();
  const middle = area && [area.x + area.width / 2, area.y + area.height / 2];
  return middle && found.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""
# From the dots as they are painted: the bottom left one, and the width of them all.
DOTS = """() => {
  const dots = document.querySelector(".board .dots"), area = dots.getBBox();
  const { a, d, e, f } = dots.getScreenCTM();
  return [a * area.x + e, d * (area.y + area.height) + f, a * area.width];
}"""
# What is cut, out of sight, or too small for a finger.
MISFITS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isCut = (each) =>
    each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
  const isOutside = (each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
  };
  const isSmall = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 44;
  const board = all(".board").filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 200);
  return [
    ...all(".words, .row > .button, .tiles .tile, .aiming, .hand, .dialog").filter(isCut),
    ...all(".choices").filter((each) => each.scrollWidth > each.clientWidth),
    ...all(".tab, .board, .seat, .bubble, .row > .button, .extra, .dialog").filter(isOutside),
    ...all(":not(.unseen) > button, input").filter(isSmall),
    ...board,
  ].map((each) => `${each.className}: ${each.innerText}`);
}"""


class Page:
    """A subclass has `_evaluate` and `touch`, for its browser."""

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self._evaluate(f"(async () => JSON.stringify(await {call} ?? null))()"))

    def wait(self, condition):
        try:
            wait_until(lambda: condition() or time.sleep(0.04), 30)
        except AssertionError as error:
            raise AssertionError(f"It shows: {self.text()}") from error
        return self

    def wait_for(self, words):
        return self.wait(lambda: words in self.text())

    def text(self, selector="body"):
        return self.run("(s) => document.querySelector(s)?.innerText ?? ''", selector)

    def count(self, selector):
        return self.run("(s) => document.querySelectorAll(s).length", selector)

    def wait_to_see(self, selector):
        return self.wait(lambda: self.count(selector))

    def lines(self, kind="line"):
        find = "(s) => [...document.querySelectorAll(s)].map((each) => each.dataset.line)"
        return self.run(find, f".board .{kind}")

    @property
    def view(self):
        return self.run("async () => (await import('./state.js')).state.view")

    @property
    def screen(self):
        return self.view["content"]["screen"]

    def settle(self):
        """Waits until the host has answered every tap."""
        return self.wait(lambda: self.run("async () => (await import('./link.js')).isAnswered()"))

    def middle(self, selector):
        while not (found := self.run(MIDDLE, selector)):
            self.wait(lambda: self.run(MIDDLE, selector))
        return found

    def place(self, name):
        """Finds a dot on the glass, or the middle of a line."""
        (left, bottom, width), columns = self.run(DOTS), self.screen["board"]["columns"]
        dots, cell = [Dot.parse(each) for each in name.split("-")], width / (columns - 1)
        column, row = (sum(each) / len(dots) for each in zip(*dots, strict=True))
        return left + cell * column, bottom - cell * row

    def tap(self, selector):
        self.touch(self.middle(selector))
        return self.settle()

    def press(self, *action_ids):
        for each in action_ids:
            self.tap(f'[data-action="{each}"]:enabled')
        return self

    def wait_for_turn(self):
        return self.wait(lambda: self.screen and not self.screen["board"]["refusal"])

    def draw(self, line):
        self.wait_for_turn().touch(self.place(line))
        return self.wait(lambda: line in self.lines())

    def as_guest(self, symbol="fish"):
        return self.press(f"guest-{symbol}").wait_to_see(".board")

    def start_game(self, size, opponent="friend"):
        self.press("new-game", f"opponent-{opponent}", f"size-{size}", "play")
        return self.press("skip-toss") if self.screen["toss"] else self


class ChromiumPage(Page):
    """It has a touch screen and storage of its own. Its finger keeps a time of its own too."""

    def __init__(self, browser):
        self.browser, self.url, self.clock, self.script = browser, "", time.time(), None
        context = browser.ask("Target.createBrowserContext")
        target = browser.ask("Target.createTarget", url="about:blank", **context)
        self.session = browser.ask("Target.attachToTarget", flatten=True, **target)["sessionId"]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.ask(f"{domain}.enable")
        self.ask("Emulation.setTouchEmulationEnabled", enabled=True)
        self.ask("Emulation.setFocusEmulationEnabled", enabled=True)

    def open(self, url, language="en", script="", has_motion=False):
        """Comes as a stranger. The script runs before the page's own."""
        if self.script:
            self.ask("Page.removeScriptToEvaluateOnNewDocument", **self.script)
        self.url, motion = url, "no-preference" if has_motion else "reduce"
        self.script = self.ask("Page.addScriptToEvaluateOnNewDocument", source=script)
        origin = f"http://{urlsplit(url).netloc}"
        self.ask("Storage.clearDataForOrigin", origin=origin, storageTypes="local_storage")
        self.ask("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=language)
        features = [{"name": "prefers-reduced-motion", "value": motion}]
        self.ask("Emulation.setEmulatedMedia", features=features)
        self.resize(PHONE)
        self.clock = max(self.clock, time.time())  # No touch may be older than its page.
        return self._load("Page.navigate", url=url).wait_to_see("main")

    def leave(self):
        self._load("Page.navigate", url="about:blank")

    def ask(self, method, **params):
        return self.browser.ask(method, self.session, **params)

    def _evaluate(self, expression):
        answer = self.ask("Runtime.evaluate", expression=expression, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"]["value"]

    def resize(self, size):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": True}
        self.ask("Emulation.setDeviceMetricsOverride", **metrics)
        self.run("() => new Promise(requestAnimationFrame)")

    def reload(self):
        return self._load("Page.reload")

    def _load(self, method, **params):
        def loads():
            self.browser.ask("Browser.getVersion")  # Events are read on the way to an answer.
            return len(self.events("Page.loadEventFired"))

        before = loads()
        self.ask(method, **params)
        wait_until(lambda: loads() > before)
        return self

    def finger(self, kind, point=None, after=0.02):
        self.clock += after
        points = [{"x": point[0], "y": point[1]}] if point else []
        self.ask("Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=self.clock)

    def touch(self, start, *path, after=1):
        self.finger("touchStart", start, after)
        for point in path:
            self.finger("touchMove", point)
        self.finger("touchEnd")

    def type(self, text):
        self.tap(".field input").ask("Input.insertText", text=text)
        return self

    def events(self, method):
        own = (each for each in self.browser.events if each.get("sessionId") == self.session)
        return [each["params"] for each in own if each["method"] == method]

    @property
    def faults(self):
        """Lists errors, breaches of the policy, and requests to any other address."""
        self.run("() => {}")
        found = self.events("Runtime.exceptionThrown") + self.events("Runtime.consoleAPICalled")
        logged = (each["entry"] for each in self.events("Log.entryAdded"))
        found += [e for e in logged if e["level"] == "error" and "WebSocket" not in e["text"]]
        urls = [each["request"]["url"] for each in self.events("Network.requestWillBeSent")]
        urls += [each["url"] for each in self.events("Network.webSocketCreated")]
        return found + [e for e in urls if urlsplit(e).netloc != urlsplit(self.url).netloc]


class FirefoxPage(Page):
    def __init__(self, browser, url):
        self.browser = browser
        self.context = {"context": browser.ask("browsingContext.create", type="tab")["context"]}
        viewport = {"width": PHONE[0], "height": PHONE[1]}
        browser.ask("browsingContext.setViewport", viewport=viewport, **self.context)
        browser.ask("browsingContext.navigate", url=url, wait="complete", **self.context)

    def _evaluate(self, expression):
        answer = self.browser.ask(
            "script.evaluate", expression=expression, target=self.context, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def touch(self, *path):
        self.browser.ask("input.performActions", actions=_stroke("touch", path), **self.context)


class WebKitPage(Page):
    """WebKitGTK's driver has only a mouse."""

    def __init__(self, post, url):
        self.post = post
        post("url", url=url)

    def _evaluate(self, expression):
        script = f"({expression}).then(arguments[0], (error) => arguments[0](`${{error}}`))"
        return self.post("execute/async", script=script, args=[])

    def touch(self, *path):
        self.post("actions", actions=_stroke("mouse", path))


def _stroke(pointer, path):
    start, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in path)
    down, up = ({"type": each, "button": 0} for each in ("pointerDown", "pointerUp"))
    actions, parameters = [start, down, *rest, up], {"pointerType": pointer}
    return [{"type": "pointer", "id": pointer, "parameters": parameters, "actions": actions}]
