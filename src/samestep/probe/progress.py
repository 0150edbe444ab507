"""Counts collectives and steps. Collectives are read from torch's own counters, so they cost the job nothing."""

from __future__ import annotations

import sys
import time
import weakref
from typing import Any

from samestep.probe import collectives, identity
from samestep.probe.guard import guarded
from samestep.probe.hooks import after_internal_import

_steps = 0
_array_changes = 0
_bridge: Any = None
_arrays: dict[int, Any] = {}
_reported = (0, 0, 0)
_interval = 1.0
_due = 0.0


def install(hang_after: float) -> None:
    global _interval
    _interval = min(hang_after / 8, 5)
    after_internal_import("torch.optim.optimizer", _count_steps)
    after_internal_import("jax._src.xla_bridge", _note_bridge)


def _note_bridge(bridge: Any) -> None:
    global _bridge
    _bridge = bridge


def _count_steps(optimizer: Any) -> None:
    torch = sys.modules["torch"]

    def count_step(*_: object) -> None:
        global _steps
        # A compiled step would guard on the count, and be compiled again each time.
        if not (
            hasattr(torch, "compiler") and hasattr(torch.compiler, "is_compiling") and torch.compiler.is_compiling()
        ):
            _steps += 1

    optimizer.register_optimizer_step_post_hook(count_step)


def report() -> None:
    global _reported, _due
    if time.monotonic() < _due or identity.role() != "main":
        return
    _due = time.monotonic() + _interval
    issued = _reported[0]
    with guarded("watch on JAX arrays"):
        _notice_new_arrays()
    with guarded("count of collectives"):
        issued = collectives.issued()
    counts = (issued, _steps, _array_changes)
    if counts != _reported and identity.emit("progress", collectives=issued, steps=counts[1], array_changes=counts[2]):
        _reported = counts


def _notice_new_arrays() -> None:
    """JAX has no step to count, but a job that gets on keeps replacing its arrays."""
    global _arrays, _array_changes
    if _bridge is None:
        return
    backends = _bridge._backends
    if backends:
        live = [array for backend in list(backends.values()) for array in backend.live_arrays()]
        if any(id(array) not in _arrays or _arrays[id(array)]() is not array for array in live):
            _array_changes += 1
            _arrays = {id(array): weakref.ref(array) for array in live}
