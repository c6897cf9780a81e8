"""Frees a seat in a process that goes on.

PySide keeps a connected function for as long as its sender lives, where Python's collector cannot
see it. So a model's parts, which are connected to each other, would never be collected.
"""

from PySide6.QtCore import QObject
from shiboken6 import Shiboken

from dotsboxes.model.engines.thread import Task


def dispose(root: object, shared: QObject) -> None:
    """Deletes the Qt objects that the model's parts hold, but for `shared` and its children."""
    seen, waiting = {id(each) for each in (shared, *shared.findChildren(QObject))}, [root]
    found: list[QObject] = []
    while waiting:
        if id(part := waiting.pop()) in seen:
            continue
        seen.add(id(part))
        if isinstance(part, Task):
            part.drop()
        elif isinstance(part, list | tuple | set | dict):
            waiting += part.values() if isinstance(part, dict) else part
        elif type(part).__module__.startswith("dotsboxes.model"):
            waiting += getattr(part, "__dict__", {}).values()
        if isinstance(part, QObject):
            found.append(part)
    for each in found:
        if Shiboken.isValid(each):
            Shiboken.delete(each)
