"""What the program keeps on disk. Trouble with the disk is reported to a callback, not raised."""

from collections.abc import Callable

Report = Callable[[str], None]
