"""Three pupils take turns at a shared computer and at the first one's laptop, and work on.

Meanwhile those and the teacher's computer are killed, links are cut, and the room is closed. At the
end the teacher must have each piece of work under its own pupil, and no other computer a visitor.
"""

import asyncio
import contextlib
import json
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from benchmarks.room_faults import Cable
from dotsboxes.players.progress import Kind
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store

_FAULTS = {
    "teacher killed": 4,
    "laptop killed": 3,
    "shared killed": 4,
    "all killed": 1,
    "link reset": 5,
    "link silent": 1,
    "room closed": 2,
}
_PATIENCE_SECONDS = 120

Deed = tuple[str, str]  # a kind of work, and which piece of it


class School:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.done: set[tuple[str, Deed]] = set()  # each with its pupil's name
        self.ids: dict[str, str] = {}  # by name
        self.cable = Cable(0)
        self.cable_port = 0
        self.is_open, self.has_linked = asyncio.Event(), asyncio.Event()
        self.finished: set[str] = set()
        self.processes: dict[str, asyncio.subprocess.Process] = {}
        self.readers: dict[str, asyncio.Task[None]] = {}

    async def start(self, role: str) -> None:
        self.processes[role] = await asyncio.create_subprocess_exec(
            *(sys.executable, str(Path(__file__).with_name("class_computer.py")), role),
            str(self.folder),
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"DOTSBOXES_HOME": str(self.folder / role)},
        )
        self.readers[role] = asyncio.create_task(self._read(role))

    async def kill(self, role: str) -> None:
        with contextlib.suppress(ProcessLookupError):
            self.processes[role].kill()
        await self.processes[role].wait()
        await self.readers[role]

    async def _read(self, role: str) -> None:
        output = self.processes[role].stdout
        assert output
        async for row in output:
            match json.loads(row) if row.endswith(b"\n") else []:
                case ["did", name, kind, item]:
                    self.done.add((name, (kind, item)))
                case ["open", invitation, pupils]:
                    self._invite(invitation, pupils)
                case ["linked"]:
                    self.has_linked.set()
                case ["finished"]:
                    self.finished.add(role)

    def _invite(self, invitation: str, pupils: dict[str, list[str]]) -> None:
        self.ids = {name: facts[0] for name, facts in pupils.items()}
        self.cable.port = port = urlsplit(invitation).port or 0
        by_cable = invitation.replace(f":{port}", f":{self.cable_port}")
        (draft := self.folder / "draft").write_text(json.dumps([by_cable, pupils]))
        draft.replace(self.folder / "room")
        self.is_open.set()


async def measure(count: int, seed: int) -> int:
    """Returns the exit status."""
    with tempfile.TemporaryDirectory() as folder:
        school = School(Path(folder))
        server = await asyncio.start_server(school.cable.carry, "127.0.0.1", 0)
        school.cable_port = server.sockets[0].getsockname()[1]
        try:
            await school.start("teacher")
            await asyncio.wait_for(school.is_open.wait(), _PATIENCE_SECONDS)
            await asyncio.gather(school.start("laptop"), school.start("shared"))
            faults = await _break_things(school, count, Random(seed))
            (school.folder / "finish").touch()
            children = [school.readers[each] for each in ("laptop", "shared")]
            await asyncio.wait(children, timeout=_PATIENCE_SECONDS)
        finally:
            await asyncio.gather(*map(school.kill, school.processes))
            server.close()
        print(dict(faults))
        return _judge(school)


async def _break_things(school: School, count: int, dice: Random) -> Counter[str]:
    faults = dice.choices(list(_FAULTS), list(_FAULTS.values()), k=count)
    for fault in faults:
        await asyncio.wait_for(school.is_open.wait(), _PATIENCE_SECONDS)
        school.has_linked.clear()
        await asyncio.wait_for(school.has_linked.wait(), _PATIENCE_SECONDS)
        await asyncio.sleep(dice.uniform(0, 1.5))
        target, what = fault.split()
        if target in ("teacher", "all", "room"):
            school.is_open.clear()
        if what == "killed":
            roles = list(school.processes) if target == "all" else [target]
            await asyncio.gather(*map(school.kill, roles))
            await asyncio.gather(*map(school.start, roles))
        elif what == "closed":
            (school.folder / "close").touch()
        else:
            school.cable.reset() if what == "reset" else school.cable.silence()
    return Counter(faults)


def _kept(store: Store, player: str) -> set[Deed]:
    deeds = {("tick", each) for each in store.progress.ticks(player)[Kind.PUZZLE]}
    deeds |= {("try", each.item) for each in store.tries.of(player)}
    deeds |= {("result", each.game_id) for each in store.results.of(player)}
    for saved in filter(None, map(store.games.get, store.games.ids_played_by(player))):
        words = [saved.result_id, *map(str, saved.whole.game.lines)]
        deeds |= {("position", " ".join(words[:end])) for end in range(2, len(words) + 1)}
    return deeds


def _judge(school: School) -> int:
    os.environ["DOTSBOXES_HOME"] = str(school.folder / "teacher")
    with contextlib.closing(Store(Disk(print))) as store:
        kept = {(name, deed) for name, each in school.ids.items() for deed in _kept(store, each)}
    deeds = {deed for _name, deed in school.done}
    visitors = {"shared": list(school.ids), "laptop": list(school.ids)[1:]}
    traces = [
        (path.name, word)
        for role, names in visitors.items()
        for path in (school.folder / role).rglob("*")
        for word in (*names, *map(school.ids.__getitem__, names))
        if path.is_file() and word.encode() in path.read_bytes()
        if word in names or path.parent.name != "backups"  # Unsent work there has an id.
    ]
    faults: dict[str, Sequence[object]] = {
        "lost": sorted(school.done - kept),
        "given to another": [each for each in kept - school.done if each[1] in deeds],
        "traces of visitors": traces,
        "computers that did not finish": sorted(visitors.keys() - school.finished),
    }
    print(
        f"{len(school.done)} pieces of work:",
        dict(Counter(kind for _name, (kind, _) in school.done)),
    )
    for fault, found in faults.items():
        print(f"{fault}: {len(found)}", *found[:5])
    return int(any(faults.values()))
