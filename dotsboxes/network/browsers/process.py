"""The room's end of the process that has the browsers' seats, `dotsboxes seats`.

There, forty children's lessons take nothing from the host's window.
"""

import asyncio
import contextlib
from asyncio.subprocess import PIPE
from collections.abc import Callable

from dotsboxes.network.browsers import messages
from dotsboxes.network.browsers.messages import Finish, FromRoom, FromSeats
from dotsboxes.system import log, programs

_FINISHING_SECONDS = 2.5
_MOST_UNREAD = 32 * 1024 * 1024  # bytes


class SeatsProcess:
    def __init__(self, hear: Callable[[FromSeats], object], on_end: Callable[[], object]) -> None:
        self._hear = hear
        self._outbox = asyncio.Queue[FromRoom]()
        self._task = asyncio.create_task(self._run())
        self._task.add_done_callback(lambda _task: on_end())

    def send(self, message: FromRoom) -> None:
        self._outbox.put_nowait(message)

    async def finish(self) -> None:
        """It is still heard meanwhile, since it has the children's last work."""
        self.send(Finish())
        await asyncio.wait([self._task], timeout=_FINISHING_SECONDS)
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self) -> None:
        command = programs.dotsboxes("seats")
        try:
            process = await asyncio.create_subprocess_exec(
                *command,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                limit=messages.LONGEST_MESSAGE,
                **programs.apart(command),
            )
        except OSError as error:
            log.write(log.describe(error))
            return
        assert process.stdin and process.stdout and process.stderr
        writing = asyncio.create_task(self._write(process))
        try:
            await asyncio.gather(self._read(process.stdout), _log(process.stderr))
        except asyncio.CancelledError:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            raise
        finally:
            writing.cancel()
            process.stdin.close()
            await process.wait()

    async def _write(self, process: asyncio.subprocess.Process) -> None:
        """One that has stopped reading is killed, so that another can take its place."""
        assert process.stdin
        while process.stdin.transport.get_write_buffer_size() < _MOST_UNREAD:
            process.stdin.write(messages.as_row(await self._outbox.get()))
        process.kill()

    async def _read(self, pipe: asyncio.StreamReader) -> None:
        while (row := await pipe.readline()).endswith(b"\n"):
            try:
                self._hear(messages.FROM_SEATS.decode(row))
            except Exception as error:  # A bug costs one message, and nobody their seat.
                log.write(log.describe(error))


async def _log(pipe: asyncio.StreamReader) -> None:
    while text := await pipe.read(messages.LONGEST_MESSAGE):
        log.write(text.decode(errors="replace"))
