"""What every operation of one agent shares: the host's name, and what to undo at exit."""

from __future__ import annotations

import os
import sys
from typing import Callable

from samestep.evidence.base import Host

host = ""
_cleanups: list[Callable[[], object]] = []


def on_exit(cleanup: Callable[[], object]) -> None:
    """Run this when the agent ends, however the connection ended."""
    _cleanups.append(cleanup)


def clean_up() -> None:
    while _cleanups:
        try:
            _cleanups.pop()()
        except Exception:  # nobody is left to tell, and the other cleanups must still run
            continue


def introduce(name: str) -> Host:
    """Take the name that this host has in the report."""
    global host
    host = name
    version = ".".join(map(str, sys.version_info[:3]))
    return Host(name, os.uname().nodename, machine(), sys.executable, version, os.getuid())


def machine() -> str:
    try:
        with open("/proc/sys/kernel/random/boot_id") as file:
            boot = file.read().strip()
        return "/".join([boot, *(str(os.stat(f"/proc/self/ns/{kind}").st_ino) for kind in ("pid", "net"))])
    except OSError:
        return os.uname().nodename


def echo(text: str) -> str:
    return text
