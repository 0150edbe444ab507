"""Leaves the host as it was, however the agent ends.

The agent is the child of a keeper that does nothing else. Both know what there is to undo, so either may be killed.
"""

from __future__ import annotations

import contextlib
import importlib
import itertools
import json
import os
import select
import signal
import threading
import time
from typing import Any, Callable, Iterator, NoReturn

ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGALRM)
_GRACE_SECONDS = 2

_duties: dict[int, tuple[Callable[..., object], tuple[Any, ...]]] = {}
_numbers = itertools.count()
_lock = threading.Lock()
_keeper = _to_keeper = -1


def at_end(function: Callable[..., object], *args: Any) -> int:
    """Call a module's function with these JSON values when the agent ends. Returns a number for `cancel`."""
    number = next(_numbers)
    _duties[number] = (function, args)
    _tell([number, function.__module__, function.__name__, args])
    return number


def cancel(number: int) -> None:
    _duties.pop(number, None)
    _tell([number])


def finish(is_busy: bool = False) -> NoReturn:
    """Do the duties, the latest first, and exit without waiting for threads, which may be stuck in the kernel.

    A call that is under way could make anew what was just removed, so a busy agent leaves it all to the keeper.
    """
    if is_busy and os.getppid() == _keeper:
        os._exit(0)
    for each in ENDING_SIGNALS:
        signal.signal(each, lambda *_: None)
    while _duties:
        number, (function, args) = _duties.popitem()
        with contextlib.suppress(Exception):  # nobody is left to tell, and the other duties must still be done
            function(*args)
        _tell([number])
    os._exit(0)


def split() -> None:
    """Returns in the agent. The keeper stays the transport's process, so the connection outlasts the cleaning up."""
    global _keeper, _to_keeper
    own, (reading, writing) = os.getpid(), os.pipe()
    try:
        agent = os.fork()
    except OSError:  # at the limit of processes, which `check` has yet to report
        return
    if agent == 0:
        os.setpgid(0, 0)
        os.close(reading)
        _keeper, _to_keeper = own, writing
        return
    os.close(writing)
    for number, *duty in _notes(reading):
        if duty:
            _duties[number] = (_call, tuple(duty))
        else:
            _duties.pop(number, None)
    with contextlib.suppress(OSError):
        os.killpg(agent, signal.SIGKILL)
        _reap(agent)
    finish()


def _notes(from_agent: int) -> Iterator[list[Any]]:
    """All that the agent tells, until it ends, or fails to end after a signal or the end of its input."""
    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    for number in ENDING_SIGNALS:
        signal.signal(number, lambda *_: None)
    signal.alarm(0)
    events = select.poll()
    events.register(from_agent, select.POLLIN)
    events.register(woken, select.POLLIN)
    events.register(0, select.POLLRDHUP)
    rest, deadline = b"", None
    while ready := events.poll(None if deadline is None else max(deadline - time.monotonic(), 0) * 1000):
        for descriptor, _ in ready:
            if descriptor != from_agent:
                events.unregister(descriptor)
                deadline = 0 if descriptor == woken else deadline or time.monotonic() + _GRACE_SECONDS
            elif chunk := os.read(from_agent, 1 << 16):
                *lines, rest = (rest + chunk).split(b"\n")
                yield from map(json.loads, lines)
            else:
                return


def _call(module: str, name: str, args: list[Any]) -> None:
    getattr(importlib.import_module(module), name)(*args)


def _reap(pid: int) -> None:
    """A container often has no first process that would. One that is stuck in the kernel is not waited for."""
    deadline = time.monotonic() + 1
    while not os.waitpid(pid, os.WNOHANG)[0] and time.monotonic() < deadline:
        time.sleep(0.001)


def _tell(note: list[Any]) -> None:
    with _lock, contextlib.suppress(OSError):
        os.write(_to_keeper, json.dumps(note).encode() + b"\n")
