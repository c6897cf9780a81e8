"""What the commands share: failing in one line."""

import argparse
import sys
from typing import NoReturn


class CommandError(Exception):
    """Ends the command with this sentence on standard error."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def warn(text: str) -> None:
    print(f"dotsboxes: {text}", file=sys.stderr)
