"""The agent's loop: each request names a function under `samestep.agent`, and runs in a thread of its own."""

from __future__ import annotations

import importlib
import os
import signal
import sys
import threading
import types
from typing import Any

from samestep.agent import context
from samestep.agent.wire import MARK, Wire

# With a dead network no end of input ever comes. The controller's pings renew this lease.
LEASE_SECONDS = 900


def serve(drip: bool) -> None:
    requests = os.fdopen(os.dup(0), "rb")
    wire = Wire(os.dup(1), drip)
    # Children must neither eat requests nor write into replies.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGALRM):
        signal.signal(number, lambda *_: sys.exit())
    try:
        wire.write(MARK + b"@ready\n")
        signal.alarm(LEASE_SECONDS)
        for line in requests:
            signal.alarm(LEASE_SECONDS)
            request = wire.receive(line[len(MARK) :])
            if request is not None:
                threading.Thread(target=_answer, args=(wire, request), daemon=True).start()
    finally:
        context.clean_up()
        os._exit(0)  # an operation may be stuck in the kernel


def _answer(wire: Wire, request: dict[str, Any]) -> None:
    number = request["id"]
    try:
        try:
            module = importlib.import_module(request["module"])
            value = getattr(module, request["function"])(*request["args"], **request["kwargs"])
            if isinstance(value, types.GeneratorType):
                for item in value:
                    wire.send({"id": number, "item": item})
                value = None
            wire.send({"id": number, "value": value})
        except Exception as error:
            wire.send({"id": number, "error": f"{type(error).__name__}: {error}"})
    except OSError:
        pass  # the controller has gone; the loop sees the end of its input
