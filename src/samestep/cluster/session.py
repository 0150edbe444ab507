"""One connection to one agent: start it, call its functions, end it."""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
import os
import queue
import selectors
import signal
import subprocess
import threading
import typing
from collections.abc import Callable, Iterator
from concurrent import futures
from typing import Any, Generic, TypeVar

from samestep.agent import context
from samestep.agent.wire import MARK, STAGE, Wire
from samestep.cluster import bundle
from samestep.cluster.transport import Route
from samestep.evidence.base import Unreachable
from samestep.evidence.codec import Malformed, decode
from samestep.evidence.redact import mask

T = TypeVar("T")

_PING_SECONDS = 30
_LONGEST_LINE = 256 << 20
_NEXT_STAGE = {"shell": "python", "python": "agent", "ready": "agent"}


class AgentError(Exception):
    """A call failed on its host, ran out of time, or lost its connection."""


class Call(Generic[T]):
    """A call under way."""

    def __init__(self, returns: Any, on_item: Callable[[Any], None] | None = None) -> None:
        self.future: futures.Future[Any] = futures.Future()
        self.on_item = on_item
        self._returns = returns

    def result(self, timeout: float) -> T:
        try:
            value: T = decode(self._returns, self.future.result(max(timeout, 0)))
        except futures.TimeoutError:
            raise AgentError("no answer in time") from None
        except Malformed as error:
            raise AgentError(f"unreadable answer: {error}") from None
        return value


class Agent:
    """Starts connecting at once; `settled` is set when the agent is `ready` or the connection has ended."""

    def __init__(self, host: str, route: Route, python: str) -> None:
        self.host = host
        self.route = route
        self.stage = "login"
        self.ready = False
        self.ended = False
        self.settled = threading.Event()
        self.login_output: list[str] = []
        self._output: collections.deque[str] = collections.deque(maxlen=20)
        self._calls: dict[int, Call[Any]] = {}
        self._numbers = itertools.count()
        self._outbox: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        pipe = subprocess.PIPE
        try:
            # A session of its own keeps Ctrl-C, and any prompt on the terminal, away from it.
            self._process = subprocess.Popen(route.argv, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        except OSError as error:
            self._output.append(f"{route.argv[0]}: {error.strerror}")
            self._end()
            return
        assert self._process.stdin
        self._wire = Wire(self._process.stdin.fileno(), route.drip)
        self._outbox.put(lambda: self._wire.write(bundle.shell_script(python, route.drip)))
        for work in (self._read, self._write):
            threading.Thread(target=work, args=(self._process,), daemon=True).start()

    def start(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Call[T]:
        """Call a function of `samestep.agent` on the host. Arguments are JSON values; the result is typed."""
        return self._request(Call(_return_type(function)), function, args, kwargs)

    def call(self, function: Callable[..., T], /, *args: Any, timeout: float, **kwargs: Any) -> T:
        return self.start(function, *args, **kwargs).result(timeout)

    def stream(self, function: Callable[..., Iterator[T]], on_item: Callable[[T], None], /, *args: Any) -> Call[None]:
        """Run a generator on the host. `on_item` gets its JSON values, in this connection's own thread."""
        return self._request(Call(None, on_item), function, args, {})

    def failure(self) -> Unreachable:
        status = None
        if self._process and self.ended:
            with contextlib.suppress(subprocess.TimeoutExpired):
                status = self._process.wait(1)
        return Unreachable(self.host, self.route.name, self.stage, not self.ended, status, list(self._output))

    def hang_up(self) -> None:
        """End the agent's input, upon which it cleans up and exits."""
        self._outbox.put(None)

    def close(self, grace: float = 0) -> None:
        self.hang_up()
        if self._process is None:
            return
        for number, seconds in ((None, grace), (signal.SIGTERM, 0.5), (signal.SIGKILL, 0.5)):
            with contextlib.suppress(ProcessLookupError, PermissionError, subprocess.TimeoutExpired):
                if number:
                    os.killpg(self._process.pid, number)
                self._process.wait(seconds)
                return

    def _request(self, call: Call[Any], function: Callable[..., Any], args: Any, kwargs: Any) -> Call[Any]:
        number = next(self._numbers)
        self._calls[number] = call
        request = {"id": number, "module": function.__module__, "function": function.__name__}
        self._outbox.put(lambda: self._wire.send({**request, "args": args, "kwargs": kwargs}))
        if self.ended:
            self._end()
        return call

    def _write(self, process: subprocess.Popen[bytes]) -> None:
        """Writes block when a host stalls, so they have a thread of their own."""
        assert process.stdin
        with contextlib.suppress(OSError), process.stdin:
            try:
                while send := self._next_write():
                    send()
            finally:
                self._wire.close()

    def _next_write(self) -> Callable[[], object] | None:
        try:
            return self._outbox.get(timeout=_PING_SECONDS)
        except queue.Empty:
            return lambda: self.ready and self.start(context.echo, "")

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout and process.stderr
        try:
            with selectors.DefaultSelector() as selector, process.stdout, process.stderr:
                for pipe in (process.stdout, process.stderr):
                    selector.register(pipe, selectors.EVENT_READ, bytearray())
                while selector.get_map():
                    for key, _ in selector.select():
                        chunk = os.read(key.fd, 1 << 20)
                        self._take(key.data, chunk or b"\n", key.fileobj is process.stdout)
                        if not chunk:
                            selector.unregister(key.fileobj)
        except (OSError, ValueError, KeyError, TypeError) as error:
            self._output.append(f"unreadable output: {error}")
        finally:
            self._end()

    def _take(self, pending: bytearray, chunk: bytes, is_stdout: bool) -> None:
        pending += chunk
        if b"\n" not in chunk:
            if len(pending) > _LONGEST_LINE:
                raise ValueError("a line without end")
            return
        *lines, rest = bytes(pending).split(b"\n")
        pending[:] = rest
        for line in lines:
            noise, marked, body = line.partition(MARK) if is_stdout else (line, b"", b"")
            if text := mask(noise.decode(errors="replace").strip(), 500):
                self._output.append(text)
                if is_stdout and self.stage == "login" and len(self.login_output) < 20:
                    self.login_output.append(text)
            if body.startswith(STAGE):
                self._reach(body[1:].decode().strip())
            elif marked and (message := self._wire.receive(body)):
                self._deliver(message)

    def _reach(self, stage: str) -> None:
        self.stage = _NEXT_STAGE[stage]
        if stage == "python":
            self._outbox.put(lambda: self._wire.send_bytes(bundle.agent_bundle()))
        elif stage == "ready":
            # Larger than any frame, so that a path that drops large replies stalls now and not later.
            self.start(context.echo, os.urandom(10_000).hex()).future.add_done_callback(self._settle)

    def _settle(self, echo: futures.Future[Any]) -> None:
        self.ready = echo.exception() is None
        self.settled.set()

    def _deliver(self, message: dict[str, Any]) -> None:
        if "item" in message:
            on_item = self._calls[message["id"]].on_item
            if on_item:
                on_item(message["item"])
        elif "error" in message:
            self._calls.pop(message["id"]).future.set_exception(AgentError(mask(message["error"])))
        else:
            self._calls.pop(message["id"]).future.set_result(message["value"])

    def _end(self) -> None:
        self.ended = True
        self._outbox.put(None)
        last_words = f": {self._output[-1]}" if self._output else ""
        for number in list(self._calls):
            if call := self._calls.pop(number, None):
                call.future.set_exception(AgentError(f"the connection ended{last_words}"))
        self.settled.set()


@functools.cache
def _return_type(function: Callable[..., Any]) -> Any:
    return typing.get_type_hints(function)["return"]
