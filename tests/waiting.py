import time

from PySide6.QtCore import QCoreApplication


def wait_until(condition, seconds=60):
    """It looks less often as time goes on, which leaves the processor to what it waits for."""
    began = time.monotonic()
    while not condition():
        waited = time.monotonic() - began
        assert waited < seconds, "It never happened."
        QCoreApplication.processEvents()
        time.sleep(min(0.002 + waited / 50, 0.01))
