"""Runs the seats of the children in a room's browsers. The room starts it, and speaks to it."""

import argparse
import gc
import os
import sys
import threading

from dotsboxes.system import folders, log, programs

_SELDOM = 2000, 10, 100  # for the collector. Every tap waits while it goes through a class.


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(options: argparse.Namespace) -> None:
    rows = programs.take_standard_input()
    os.environ.update(  # A seat reaches nothing of the host's: no games, settings or network.
        DOTSBOXES_CACHE=str(folders.cache_folder()),
        DOTSBOXES_HOME=str(folders.locks_folder() / "seats"),
        DOTSBOXES_NETWORK="loopback",
    )
    os.environ[programs.IN_THE_BACKGROUND] = "1"
    gc.disable()  # Loading makes no garbage.
    from PySide6.QtCore import QCoreApplication

    from dotsboxes.model.browsers.seats import Seats
    from dotsboxes.network.browsers import messages

    def send(message: messages.FromSeats) -> None:
        try:
            sys.stdout.buffer.write(messages.as_row(message))
            sys.stdout.buffer.flush()
        except OSError:  # The room is gone. Our engines end when their input does.
            os._exit(0)

    def listen() -> None:
        try:
            for row in rows:
                seats.arrived.emit(messages.FROM_ROOM.decode(row))
        finally:
            seats.arrived.emit(messages.Finish())

    sys.excepthook = lambda _kind, error, _trace: sys.stderr.write(log.describe(error))  # whole
    application = QCoreApplication(sys.argv[:1])
    seats = Seats(send)
    gc.freeze()
    gc.set_threshold(*_SELDOM)
    gc.enable()
    seats.finished.connect(application.quit)
    threading.Thread(target=listen, daemon=True).start()
    os._exit(application.exec())
