"""Keeps the probe's faults away from the job."""

from __future__ import annotations

from samestep.probe.identity import emit

_reported: set[str] = set()


class guarded:
    """`with guarded("part"):` swallows an exception and reports it, once for each part."""

    __slots__ = ("part",)

    def __init__(self, part: str) -> None:
        self.part = part

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        report(self.part, error)
        return True


def report(part: str, error: Exception) -> None:
    if part not in _reported:
        _reported.add(part)
        try:
            emit("probe-failure", part=part, error=f"{type(error).__name__}: {error}"[:300])
        except Exception:
            return
