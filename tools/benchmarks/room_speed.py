"""Pairs of real clients play on `dotsboxes serve`, which saves every move as it always does."""

import asyncio
import os
import random
import statistics
import subprocess
import sys
import tempfile
from time import perf_counter

import psutil

from dotsboxes.network.client.link import Client, Ended, Event, Lost
from dotsboxes.network.protocol import requests, sealing
from dotsboxes.network.protocol.game_state import GameState, Status
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.news import Board, Refused, Welcome
from dotsboxes.network.protocol.parts import Terms
from dotsboxes.network.protocol.sign_in import Credentials
from dotsboxes.records.hands import Hand
from dotsboxes.records.record import Colour
from dotsboxes.rules import Game

_TERMS = Terms("6x6", "900+0")
_PATIENCE_SECONDS = 60


class Bot:
    """It draws lines at random, and plays again when a game ends."""

    rival: "Bot"

    def __init__(
        self,
        invitation: Invitation,
        pause: float,
        delays: list[float],
        pupil: Credentials | None = None,
    ) -> None:
        hello = requests.Hello(os.urandom(16).hex(), invitation.code, "Bot", credentials=pupil)
        self.client = Client([invitation.url], hello, self._hear)
        self.id: asyncio.Future[str] = asyncio.Future()
        self.sent: float | None = None  # when its line set out, until the rival has it
        self.mishaps = 0
        self._pause, self._delays = pause, delays
        self._game = Game.new(_TERMS.grid)
        self._done: tuple[object, ...] = ()  # the last state that it acted on

    def invite(self) -> None:
        self.client.send(requests.Invite(self.rival.id.result(), _TERMS))

    def _hear(self, event: Event) -> None:
        match event:
            case Welcome() if not self.id.done():
                self.id.set_result(event.you)
            case Board(state):
                if self.rival.sent is not None and len(state.lines) > len(self._game.moves):
                    self._delays.append(perf_counter() - self.rival.sent)
                    self.rival.sent = None
                game = self._game if state.lines else Game.new(_TERMS.grid)
                self._game = game.play(*state.lines[len(game.moves) :])
                self._act(state)
            case Refused() | Lost() | Ended():
                self.mishaps += 1

    def _act(self, state: GameState) -> None:
        colour = state.colour_of(self.id.result())
        assert colour
        are_sealed = bool(state.orange.seal and state.green.seal)
        situation = state.id, state.status, len(state.lines), are_sealed
        if situation == self._done:
            return
        self._done = situation
        throw = sealing.throw("", state, Hand.ROCK if colour is Colour.ORANGE else Hand.PAPER)
        if state.status is Status.TOSSING and are_sealed:
            self.client.send(requests.Reveal(state.id, 0, throw))
        elif state.status is Status.TOSSING:
            self.client.send(requests.Seal(state.id, 0, sealing.seal(colour, throw)))
        elif not state.is_live:
            self.invite()
        elif state.colour(self._game.turn) is colour:
            pause = random.uniform(0, 2 * self._pause)
            asyncio.get_running_loop().call_later(pause, self._draw, state)

    def _draw(self, state: GameState) -> None:
        line = random.choice(self._game.position.open_lines)
        self.sent = perf_counter()
        self.client.send(requests.Draw(state.id, str(line), len(state.lines) + 1))


async def measure(clients: int, pause: float, seconds: float) -> str:
    command = [sys.executable, "-m", "dotsboxes", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory(dir=".") as home:  # on a real disk, which /tmp may not be
        environment = os.environ | {"DOTSBOXES_HOME": home}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as server:
            try:
                assert server.stdout
                invitation = Invitation.parse(server.stdout.readline())
                return await _play(psutil.Process(server.pid), invitation, clients, pause, seconds)
            finally:
                server.kill()


async def _play(
    server: psutil.Process, invitation: Invitation, clients: int, pause: float, seconds: float
) -> str:
    await asyncio.sleep(1)
    delays: list[float] = []
    empty, began = server.memory_info().rss, perf_counter()
    bots = [Bot(invitation, pause, delays) for _ in range(clients)]
    for one, other in zip(bots[::2], bots[1::2], strict=True):
        one.rival, other.rival = other, one
    tasks = [asyncio.create_task(bot.client.run()) for bot in bots]
    await asyncio.wait_for(asyncio.gather(*(bot.id for bot in bots)), _PATIENCE_SECONDS)
    joining, cpu = perf_counter() - began, sum(server.cpu_times()[:2])
    for bot in bots:
        bot.invite()
    await asyncio.sleep(seconds)
    cpu, grown = sum(server.cpu_times()[:2]) - cpu, server.memory_info().rss - empty
    times, mishaps = sorted(1000 * each for each in delays), sum(bot.mishaps for bot in bots)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    return (
        f"{clients} clients, {len(times)} moves: median {statistics.median(times):.1f} ms, "
        f"99th percentile {times[len(times) * 99 // 100]:.1f} ms, worst {times[-1]:.1f} ms. "
        f"The room: {1000 * cpu / len(times):.2f} ms of CPU a move, {empty / 2**20:.0f} MiB and "
        f"{grown / clients / 1024:.0f} KiB a client. All joined in {joining:.2f} s. "
        f"Refusals and lost links: {mishaps}."
    )
