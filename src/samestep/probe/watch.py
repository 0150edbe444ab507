"""A quiet thread in each of the job's processes: it reports progress, and answers when samestep wants a look."""

from __future__ import annotations

import atexit
import importlib
import itertools
import json
import os
import sys
import time
from _thread import allocate_lock
from typing import Any, Iterator

from samestep.evidence.rank_variables import rank_and_size
from samestep.probe import collectives, endings, identity, own_threads, progress, spool
from samestep.probe.guard import guarded
from samestep.probe.hooks import after_import

_TICK_SECONDS = 0.25
_TICKS_A_MARK = 8
_sleep = time.sleep  # as it is before anyone patches it

_running = False
_busy = allocate_lock()


def install(settings: dict[str, Any]) -> None:
    atexit.register(_stop)  # first in, so last out: a hang in another exit handler is still seen
    own_threads.install()
    with guarded("count of steps"):
        progress.install(float(settings["watch"]))
    with guarded("count of messages"):
        collectives.install()
    with guarded("watch on exits"):
        endings.install()
    for framework in ("torch", "jax"):
        after_import(framework, lambda _: _start())
    os.register_at_fork(after_in_child=_forked)
    if rank_and_size(os.environ)[0] is not None and identity.role() == "main":
        _start()


def _start() -> None:
    global _running
    if not _running:
        _running = True
        if identity.role() != "child":
            identity.announce()
            with guarded("stack of a crash"):
                endings.keep_fatal_stacks()
        # Whichever thread first imports this module becomes the "main" one, which the interpreter awaits at exit.
        importlib.import_module("threading")
        own_threads.start(_loop)


def _forked() -> None:
    global _running, _busy
    was_running, _running, _busy = _running, False, allocate_lock()
    with guarded("watch"):
        # A fork by subprocess is about to exec, and its preexec_fn may need to be the only thread.
        if was_running and not sys._getframe(1).f_code.co_filename.endswith("/subprocess.py"):
            _start()


def _stop() -> None:
    """A thread that is inside torch when the interpreter ends would abort the process."""
    if _running:
        _busy.acquire(timeout=2)


def _loop() -> None:
    with guarded("watch"):
        answered = None
        for request in _ticks():
            with _busy, guarded("progress"):
                endings.report_uncaught()
                progress.report()
            if request and request["token"] != answered:
                answered = request["token"]
                with guarded("look"):
                    _answer(request["token"], request["seconds"])


def _ticks() -> Iterator[dict[str, Any] | None]:
    """Each brings the request for a look, if there is one. Most make one system call, as each takes the job's GIL."""
    path, has_spool = os.path.join(spool.folder, "look"), False
    for count in itertools.count():
        request = _request(path) if os.access(path, os.F_OK) else None
        if request or count % _TICKS_A_MARK == 0:
            has_spool = _keep_marks()
            if not has_spool and not os.path.isdir(spool.stage):
                return
        if has_spool:
            yield request
        _sleep(_TICK_SECONDS)


def _keep_marks() -> bool:
    """An agent that loses its connection empties the stage, and the one that takes its place fills it again."""
    if os.path.exists(spool.process_file(os.getpid(), "watched")):
        return True
    if identity.is_announced():
        identity.leave_mark()
    return spool.leave_note("watched")


def _request(path: str) -> dict[str, Any] | None:
    try:
        with open(path) as file:
            request: dict[str, Any] = json.load(file)
            return request
    except OSError:
        return None


def _answer(token: str, seconds: float) -> None:
    from samestep.probe import snapshot

    path = spool.process_file(os.getpid(), token)
    reporting = allocate_lock()
    reporting.acquire()
    own_threads.start(_report_collectives, reporting)  # NCCL's recorder can block in a stuck driver
    answer = snapshot.take(seconds, _sleep)
    reporting.acquire(timeout=2)
    with open(f"{path}.draft", "w") as file:
        json.dump(answer, file)
    os.replace(f"{path}.draft", path)


def _report_collectives(reporting: Any) -> None:
    with _busy, guarded("Flight Recorder"):
        collectives.report()
    reporting.release()
