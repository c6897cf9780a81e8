"""What the program keeps on disk. Trouble there is reported to a callback and never raised."""

from collections.abc import Callable

Report = Callable[[str], None]
