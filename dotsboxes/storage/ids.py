"""Ids that sort in the order of their making."""

import os
import time


def timed_id(prefix: str, random_bytes: int) -> str:
    """The random end tells apart two that were made at the same moment."""
    return f"{prefix}{time.time_ns():016x}{os.urandom(random_bytes).hex()}"
