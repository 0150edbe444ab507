"""Messages over a pair of pipes, used by both ends.

Each line carries a mark, so whatever a login shell prints can be told apart. In drip mode a message goes in
small pieces, each sent only when the last was acknowledged, so that TCP never builds a large packet from them.
"""

from __future__ import annotations

import json
import os
import threading
from typing import Any

from samestep.evidence.fact import plain

MARK = b"#samestep"
ACK, PART, LAST, STAGE = b".", b"+", b"=", b"@"
DRIP_BYTES = 400
_ACK_SECONDS = 60


class Wire:
    def __init__(self, descriptor: int, drip: bool) -> None:
        self._descriptor = descriptor
        self._drip = drip
        self._sending = threading.Lock()
        self._writing = threading.Lock()
        self._acknowledged = threading.Semaphore(0)
        self._parts: list[bytes] = []

    def send(self, message: dict[str, Any]) -> None:
        self.send_bytes(json.dumps(message, default=plain, separators=(",", ":")).encode("ascii"))

    def send_bytes(self, data: bytes) -> None:
        size = DRIP_BYTES if self._drip else len(data)
        with self._sending:
            for start in range(0, len(data), size):
                self.write(MARK + (PART if start + size < len(data) else LAST) + data[start : start + size] + b"\n")
                if self._drip and not self._acknowledged.acquire(timeout=_ACK_SECONDS):
                    raise BrokenPipeError("the other end stopped acknowledging")

    def write(self, data: bytes) -> None:
        with self._writing:
            rest = memoryview(data)
            while rest:
                rest = rest[os.write(self._descriptor, rest) :]

    def receive(self, body: bytes) -> dict[str, Any] | None:
        """Take what follows the mark on a line; return a message when it completes one."""
        kind, data = body[:1], body[1:].rstrip(b"\r\n")
        if kind == ACK:
            self._acknowledged.release()
            return None
        if self._drip:
            self.write(MARK + ACK + b"\n")
        self._parts.append(data)
        if kind == PART:
            return None
        parts, self._parts = self._parts, []
        message: dict[str, Any] = json.loads(b"".join(parts))
        return message

    def close(self) -> None:
        """Later writes fail, rather than reach whichever file gets this descriptor's number next."""
        self._descriptor = -1
        self._acknowledged.release()
