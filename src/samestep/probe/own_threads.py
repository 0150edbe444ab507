"""The probe's threads, which the job must not notice. They are not `threading`'s, so it never lists or awaits them."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` may be the name of a file of the user's
import os
import re
import sys
from _thread import start_new_thread  # as it is before gevent turns threads into greenlets
from typing import Any, Callable

_BLOCKED = _signal.valid_signals() - {_signal.SIGSEGV, _signal.SIGABRT}
_FORK_WARNING = r"This process \(pid=\d+\) is multi-threaded, use of fork"

_running: list[object] = []


def install() -> None:
    os.register_at_fork(after_in_child=_running.clear)
    if sys.version_info >= (3, 12):
        os.register_at_fork(before=_excuse_from_fork_warning)


def start(work: Callable[..., object], *args: Any) -> None:
    """The thread inherits blocked signals, so from its first instant none of the job's is delivered to it."""

    def run() -> None:
        try:
            work(*args)
        finally:
            _running.remove(work)

    before = _signal.pthread_sigmask(_signal.SIG_BLOCK, _BLOCKED)
    try:
        _running.append(work)
        start_new_thread(run, ())
    finally:
        _signal.pthread_sigmask(_signal.SIG_SETMASK, before)


def _excuse_from_fork_warning() -> None:
    """Python warns when a process with several threads forks. It must not, if all but one are ours."""
    if not _running:
        return
    try:
        import warnings

        filters: Any = warnings.filters  # changed directly: its functions would let past warnings show again
        ignore = ("ignore", re.compile(_FORK_WARNING), DeprecationWarning, None, 0)
        if ignore in filters:
            filters.remove(ignore)
        if len(os.listdir("/proc/self/task")) <= len(_running) + 1:
            filters.insert(0, ignore)
    except Exception:  # Python would print it into the job's output
        return
