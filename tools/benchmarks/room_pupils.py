"""Pupils who answer every question, or who play, until their input ends. It then prints times."""

import asyncio
import json
import os
import random
import sys
from time import perf_counter

from benchmarks.room_speed import Bot
from dotsboxes.network.client.link import Client, Event
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.leading import Lead, Reply
from dotsboxes.network.protocol.requests import Hello
from dotsboxes.network.protocol.sign_in import Credentials

_THINKING_SECONDS = 0.4  # from the first child's getting a question, until all answer
_PAUSE_SECONDS = 0.08  # before a move, on average


class _Timed(list[float]):
    """It also notes when each delay began."""

    def __init__(self) -> None:
        self.moves: list[tuple[float, float]] = []

    def append(self, delay: float) -> None:
        self.moves.append((perf_counter() - delay, delay))


class _Answerers:
    def __init__(self, invitation: Invitation, pupils: list[Credentials]) -> None:
        self.sent: list[tuple[str, str, float]] = []
        self.clients = {
            each.pupil: Client(
                [invitation.url],
                Hello(os.urandom(16).hex(), invitation.code, "", credentials=each),
                self._hear,
            )
            for each in pupils
        }
        self._asked = ""

    def _hear(self, event: Event) -> None:
        if isinstance(event, Lead) and event.question and event.question.id != self._asked:
            self._asked = event.question.id
            lines = list(map(str, event.question.problems[0].game().position.open_lines))
            asyncio.get_running_loop().call_later(_THINKING_SECONDS, self._answer, lines)

    def _answer(self, lines: list[str]) -> None:
        for pupil, client in self.clients.items():
            self.sent.append((self._asked, pupil, perf_counter()))
            client.send(Reply(self._asked, random.choice(lines)))


async def main(job: str, invited: str, listed: str) -> None:
    invitation, delays = Invitation.parse(invited), _Timed()
    pupils = [Credentials(pupil, tuple(pictures)) for pupil, pictures in json.loads(listed)]
    answerers = _Answerers(invitation, pupils if job == "answer" else [])
    bots = [Bot(invitation, _PAUSE_SECONDS, delays, each) for each in pupils if job == "play"]
    clients = [*answerers.clients.values(), *(bot.client for bot in bots)]
    tasks = [asyncio.create_task(each.run()) for each in clients]
    await asyncio.gather(*(bot.id for bot in bots))
    for one, other in zip(bots[::2], bots[1::2], strict=True):
        one.rival, other.rival = other, one
        one.invite()
        other.invite()
    await asyncio.to_thread(sys.stdin.read)
    print(json.dumps(answerers.sent or delays.moves), flush=True)
    for task in tasks:
        task.cancel()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
