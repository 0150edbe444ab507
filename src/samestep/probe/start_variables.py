"""Gives a process the variables that samestep set for the job and its launcher dropped."""

from __future__ import annotations

import os
import sys
from typing import Any


def install(settings: dict[str, Any]) -> None:
    wanted = settings["environment"]
    restart = "PYTHONHASHSEED" in wanted and not os.environ.get("PYTHONHASHSEED")
    os.environ.update({name: value for name, value in wanted.items() if not os.environ.get(name)})
    # Python reads the hash seed only as it starts. A program that only embeds Python must not be started again.
    if restart and os.path.realpath("/proc/self/exe") == os.path.realpath(sys.executable):
        with open("/proc/self/cmdline", "rb") as file:
            os.execv(sys.executable, file.read().split(b"\0")[:-1])
