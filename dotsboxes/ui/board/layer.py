"""Keeps a set of scene items in step with a description of what should be shown."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item", bound=QGraphicsItem)


class Layer(Generic[Key, Item]):
    """A key says all there is to say about its item, so only what differs is made or removed."""

    def __init__(self, scene: QGraphicsScene, make: Callable[[Key], Item]) -> None:
        self._scene = scene
        self._make = make
        self.items: dict[Key, Item] = {}

    def show(self, keys: Iterable[Key]) -> None:
        wanted = dict.fromkeys(keys)
        for key in self.items.keys() - wanted.keys():
            self._scene.removeItem(self.items.pop(key))
        for key in wanted:
            if key not in self.items:
                self.items[key] = self._make(key)
                self._scene.addItem(self.items[key])
