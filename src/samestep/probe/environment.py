"""Sees variables that are set from Python, which /proc does not show."""

from __future__ import annotations

import os
from typing import Any, Callable

from samestep.probe.guard import guarded
from samestep.probe.hooks import hide_frame, stand_in

_filters: dict[str, list[Callable[[str], str | None]]] = {}


def on_set(name: str, decide: Callable[[str], str | None]) -> None:
    """Call `decide(value)` before the job sets this variable. It returns the value to set, or None to set none."""
    if not _filters:
        _intercept()
    _filters.setdefault(name, []).append(decide)


def set_quietly(name: str, value: str) -> None:
    """Set a variable without passing it through the filters."""
    filters = _filters.pop(name, None)
    try:
        os.environ[name] = value
    finally:
        if filters is not None:
            _filters[name] = filters


def _decided(name: Any, value: Any) -> Any:
    if isinstance(name, str) and isinstance(value, str):
        for decide in _filters.get(name, ()):
            with guarded(f"watch on {name}"):
                value = decide(value)
            if value is None:
                return _WITHHELD
    return value


def _intercept() -> None:
    set_item, putenv = type(os.environ).__setitem__, os.putenv

    def filtered_set_item(self: Any, key: Any, value: Any) -> None:
        with guarded("watch on variables"):
            value = _decided(key, value)
        try:
            if value is not _WITHHELD:
                set_item(self, key, value)
        except BaseException as error:
            hide_frame(error)
            raise

    def filtered_putenv(key: Any, value: Any, /) -> None:
        with guarded("watch on variables"):
            value = _decided(key, value)  # os.environ calls this with bytes, so nothing is seen twice
        try:
            if value is not _WITHHELD:
                putenv(key, value)
        except BaseException as error:
            hide_frame(error)
            raise

    type(os.environ).__setitem__ = filtered_set_item  # type: ignore[method-assign]
    os.putenv = stand_in(os, "putenv", filtered_putenv)


_WITHHELD = object()
