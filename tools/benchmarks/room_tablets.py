"""Children in browsers, for `room_browsers`. They send the page's own messages, and draw nothing.

python -m benchmarks.room_tablets URL CODES PAUSE SECONDS
"""

import asyncio
import json
import sys
from collections import defaultdict
from random import Random
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect

from dotsboxes.rules import Grid

_SETTLING_SECONDS = 10  # over which a class comes in
_ONWARD = ("accept", "play-again", "skip-toss", "end-toss", "toss-again", "go-on")


class Child:
    """Of every ten, five learn, three play a character, and two play each other."""

    def __init__(self, link: ClientConnection, number: int, times: dict[str, list[float]]) -> None:
        self._link, self._number, self._times = link, number, times
        self._dice = Random(number)
        self._view: dict[str, Any] = {}
        self._taps = 0
        self._changed = asyncio.Event()
        self._waiting: tuple[str, float] | None = None  # for this character, since then

    async def listen(self) -> None:
        async for text in self._link:
            if text:
                self._view = json.loads(text)
                self._note_character()
                self._changed.set()

    async def come_in(self, key: str, pupil: str, code: str) -> None:
        language = "zh" if self._number % 2 else "en"
        memo = json.dumps({"has_pinyin": True, "claimed": pupil})
        await self._link.send(json.dumps({"key": key, "languages": [language], "memo": memo}))
        await self._tap(action="code", text=code)
        since = perf_counter()
        await self._until(lambda: self._screen)
        self._times["signing in"].append(perf_counter() - since)

    async def work(self, pause: float, until: float) -> None:
        for action in self._first_actions():
            await asyncio.sleep(self._dice.expovariate(1 / pause))
            await self._timed_tap(action=action)
        while perf_counter() < until:
            await asyncio.sleep(self._dice.expovariate(1 / pause) + 0.1)
            if tap := self._next_tap():
                await self._timed_tap(**tap)

    @property
    def _screen(self) -> Any:
        return self._view["content"]["screen"]

    def _first_actions(self) -> list[str]:
        match self._number % 10:
            case 0 | 1 | 2:
                return ["tab-flag", "continue"]
            case 3 | 4:
                return ["tab-question", "today-1"]
            case 5 | 6 | 7:
                level, dots = self._number % 6 + 1, self._dice.randint(4, 7)
                return ["new-game", f"opponent-{level}", f"size-{dots}x{dots}", "play"]
        return ["tab-room"]

    def _next_tap(self) -> dict[str, str] | None:
        content, dice = self._view["content"], self._dice
        card = (self._screen or content["menu"])["card"]
        slots = [card[each] for each in ("primary", "secondary", "third")] + card["answers"]
        ids = [each["id"] for each in slots if each]
        if onward := next((each for each in ids if each in _ONWARD), None):
            return {"action": onward}
        if not self._screen:
            return self._at_a_menu(ids)
        board, toss = self._screen["board"], self._screen["toss"]
        if toss:
            return {"action": dice.choice(toss["choices"])["id"] if toss["choices"] else "end-toss"}
        if hand := self._screen["hand"]:
            return {hand[0]: hand[1]}
        if card["primary"] or card["answers"]:
            return {"action": dice.choice(card["answers"] or [card["primary"]])["id"]}
        if board["refusal"]:
            return None
        grid = Grid(board["columns"], board["rows"])
        lines = [str(each) for each in grid.lines if str(each) not in board["lines"]]
        if board["wants_boxes"]:
            return {"box": str(dice.choice(grid.boxes))}
        return {"line": dice.choice(lines)} if lines and dice.random() < 0.9 else {"action": "hint"}

    def _at_a_menu(self, ids: list[str]) -> dict[str, str] | None:
        if self._view["content"]["place"] != "ROOM":
            return {"action": ids[0]} if ids else None
        actions = (each["action"] for each in self._view["content"]["menu"]["choices"][0]["tiles"])
        friend = next((e for e in actions if e["label"] == f"Child {self._number + 1}"), None)
        return {"action": friend["id"]} if friend and self._number % 10 == 8 else None

    def _note_character(self) -> None:
        """Times a character's first line of a turn, which includes the pause that people need."""
        seats = self._screen["scores"]["seats"] if self._screen else ()
        name = next((e["face"][0] for e in seats if e["face"] and e["is_to_move"]), "")
        if self._waiting and (not name or self._view["effects"]["deed"]):
            self._times[f"{self._waiting[0]}'s line"].append(perf_counter() - self._waiting[1])
            self._waiting = None
        if name and self._view["content"]["place"] == "PLAY":
            self._waiting = self._waiting or (name, perf_counter())

    async def _timed_tap(self, **tap: str) -> None:
        since = perf_counter()
        await self._tap(**tap)
        self._times["tap"].append(perf_counter() - since)

    async def _tap(self, **tap: str) -> None:
        self._taps += 1
        await self._link.send(json.dumps({"number": self._taps, **tap}))
        await self._until(lambda: self._view["answers"] == self._taps)

    async def _until(self, is_so: Any) -> None:
        async with asyncio.timeout(60):
            while not (self._view and is_so()):
                self._changed.clear()
                await self._changed.wait()


async def main(url: str, codes: dict[str, str], pause: float, seconds: float) -> None:
    parts, times = urlsplit(url), defaultdict[str, list[float]](list)
    everyone = asyncio.Barrier(len(codes))

    async def visit(number: int, pupil: str) -> None:
        await asyncio.sleep(Random(number).uniform(0, _SETTLING_SECONDS))
        async with connect(f"ws://{parts.netloc}/link", proxy=None, ping_interval=None) as link:
            child = Child(link, number, times)
            listening = asyncio.create_task(child.listen())
            await child.come_in(parts.fragment, pupil, codes[pupil])
            await everyone.wait()
            await child.work(pause, perf_counter() + seconds)
            listening.cancel()

    await asyncio.gather(*(visit(*each) for each in enumerate(codes)))
    print(json.dumps(times))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], json.loads(sys.argv[2]), *map(float, sys.argv[3:])))
