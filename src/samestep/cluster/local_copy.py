"""samestep's own package, copied for a job on this machine. This is much faster than sending it to an agent."""

from __future__ import annotations

import os
import sys

_PACKAGE = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
_PROBE_PARTS = ("probe", "evidence", "recipes")


def copy_package(destination: str) -> None:
    """With the probe's bytecode, which spares a job that has this version of Python from compiling it."""
    _copy(_PACKAGE, destination, with_bytecode=False)


def _copy(source: str, destination: str, with_bytecode: bool) -> None:
    os.mkdir(destination)
    with os.scandir(source) as entries:
        for entry in entries:
            target = f"{destination}/{entry.name}"
            if not entry.is_dir():
                if not entry.name.endswith(".pyc") or entry.name.endswith(f".{sys.implementation.cache_tag}.pyc"):
                    _copy_file(entry.path, target)
            elif with_bytecode or entry.name != "__pycache__":
                _copy(entry.path, target, with_bytecode or entry.name in _PROBE_PARTS)


def _copy_file(source: str, destination: str) -> None:
    with open(source, "rb", buffering=0) as reading, open(destination, "wb") as writing:
        writing.write(reading.read())
        writing.flush()
        times = os.fstat(reading.fileno())
        os.utime(writing.fileno(), ns=(times.st_atime_ns, times.st_mtime_ns))  # bytecode names its source's time
