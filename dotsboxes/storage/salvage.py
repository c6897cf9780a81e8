"""Reads every row that is still whole out of an SQLite file, without SQLite.

SQLite reaches rows through the header and through pages that point to other pages, and gives up
when those are damaged. This looks at each page by itself. The layout is the one described in
https://www.sqlite.org/fileformat.html.
"""

import contextlib
import struct
from collections.abc import Iterator
from pathlib import Path

Values = tuple[int | float | str | None, ...]

_USUAL_PAGE_SIZE = 4096
_TABLE_LEAF = 0x0D
_LOG_HEADER, _FRAME_HEADER = 32, 24
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)


def readable_rows(path: Path) -> list[Values]:
    """Of all tables, in no order. A row that has been rewritten may come more than once."""
    pages = _pages(_content(path), _content(Path(f"{path}-wal")))
    rows = []
    for number in sorted(pages.keys() - _free_pages(pages) - {1}):  # Page 1 lists the tables.
        if pages[number][0] == _TABLE_LEAF:
            for cell in _cells(pages[number]):
                with contextlib.suppress(LookupError, ValueError, struct.error):
                    rows.append(_values(_payload(pages, pages[number], cell)))
    return rows


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _number(data: bytes, start: int, size: int) -> int:
    return int.from_bytes(data[start : start + size])


def _pages(data: bytes, log: bytes) -> dict[int, bytes]:
    """By their numbers, from 1, with the write-ahead log's finished commits laid over them."""
    size = _number(data, 16, 2)
    size = size if size >= 512 and size.bit_count() == 1 else _USUAL_PAGE_SIZE
    pages = {
        1 + at // size: data[at : at + size].ljust(size, b"\0") for at in range(0, len(data), size)
    }
    waiting, frame = {}, _FRAME_HEADER + size
    for at in range(_LOG_HEADER, len(log) - frame + 1, frame):
        if log[at + 8 : at + 16] != log[16:24]:  # It is left over from an earlier log.
            break
        waiting[_number(log, at, 4)] = log[at + _FRAME_HEADER : at + frame]
        if _number(log, at + 4, 4):  # It ends a commit.
            pages |= waiting
            waiting = {}
    return pages


def _free_pages(pages: dict[int, bytes]) -> set[int]:
    """They may still hold rows that were deleted."""
    free: set[int] = set()
    trunk = _number(pages.get(1, b""), 32, 4)
    while trunk in pages and trunk not in free:
        page = pages[trunk]
        if (count := _number(page, 4, 4)) > len(page) // 4:
            break
        free |= {trunk, *(_number(page, 8 + 4 * index, 4) for index in range(count))}
        trunk = _number(page, 0, 4)
    return free


def _cells(page: bytes) -> Iterator[int]:
    for index in range(min(_number(page, 3, 2), len(page) // 6)):
        yield _number(page, 8 + 2 * index, 2)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where the next thing starts."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    return value << 8 | data[at + 8], at + 9


def _payload(pages: dict[int, bytes], page: bytes, at: int) -> bytes:
    """A long row goes on in a chain of overflow pages."""
    length, at = _varint(page, at)
    _row_id, at = _varint(page, at)
    most, least = len(page) - 35, (len(page) - 12) * 32 // 255 - 23
    if length > len(pages) * len(page):
        raise ValueError
    here = length if length <= most else least + (length - least) % (len(page) - 4)
    here = here if here <= most else least
    payload, following = page[at : at + here], _number(page, at + here, 4)
    while len(payload) < length:
        payload, following = payload + pages[following][4:], _number(pages[following], 0, 4)
    return payload[:length]


def _values(payload: bytes) -> Values:
    start, at = _varint(payload, 0)
    header_end = start
    values: list[int | float | str | None] = []
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind >= 12:
            size = (kind - 12) // 2
            values.append(payload[start : start + size].decode(errors="replace"))
        elif kind == 7:
            size = 8
            values.append(struct.unpack_from(">d", payload, start)[0])
        elif kind >= 8:
            size = 0
            values.append(kind - 8)
        else:
            size = _INTEGER_SIZES[kind]
            values.append(
                int.from_bytes(payload[start : start + size], signed=True) if kind else None
            )
        start += size
    if start != len(payload):
        raise ValueError
    return tuple(values)
