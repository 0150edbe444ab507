"""A weak mapping for keys, such as tensors, whose == does not mean identity."""

from __future__ import annotations

import weakref
from typing import Any


class ByIdentity:
    def __init__(self) -> None:
        self._items: dict[int, tuple[Any, Any]] = {}

    def get(self, key: object, default: Any = None) -> Any:
        item = self._items.get(id(key))
        return default if item is None else item[1]

    def set(self, key: object, value: Any) -> None:
        items, identity = self._items, id(key)
        items[identity] = (weakref.ref(key, lambda _: items.pop(identity, None)), value)
