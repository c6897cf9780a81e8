"""Values every position of the small boards, and writes the early ones to the book.

It needs 15 GB, and always gives the same values. docs/training.md has the method and the time.
"""

import time
import zipfile

from learning.every_position import EveryPosition

from dotsboxes.engine import book
from dotsboxes.rules import Grid


def pages(grid: Grid, depth: int) -> dict[str, bytes]:
    """Returns the board's pages by name, for positions of up to `depth` lines."""
    table = EveryPosition(grid)
    least = [column for column in range(len(table.rims)) if table.is_least(column)]
    found: dict[str, bytes] = {}
    for size, layer in table.layers():
        columns = [column for column in least if size + sum(table.rims[column]) <= depth]
        for column, values in zip(columns, table.values(size, layer, columns), strict=True):
            name = book.page_name(grid, table.rims[column])
            found[name] = values.tobytes() + found.get(name, b"")
    return found


def main() -> None:
    began = time.monotonic()
    every_page: dict[str, bytes] = {}
    for grid, depth in book.DEPTHS.items():
        every_page |= pages(grid, depth)
        print(f"{grid} is done after {time.monotonic() - began:.0f} s", flush=True)
    with zipfile.ZipFile(book.FILE, "w") as archive:
        for name, page in sorted(every_page.items()):
            archive.writestr(zipfile.ZipInfo(name), page, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
