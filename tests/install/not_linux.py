"""Runs samestep's command line in a Python that has lost what Windows lacks. It is a simulation, not Windows."""

import concurrent.futures.process  # noqa: F401  the standard library itself has to load as on Linux
import enum
import multiprocessing
import os
import signal
import sys
import uuid  # noqa: F401

for name in ("fcntl", "grp", "pwd", "pty", "resource", "termios", "tty", "syslog"):
    sys.modules[name] = None
for name in "uname getuid geteuid getgid fork killpg getpgid setsid statvfs register_at_fork fchmod O_NOFOLLOW".split():
    delattr(os, name)
on_windows = {"SIGINT": 2, "SIGILL": 4, "SIGFPE": 8, "SIGSEGV": 11, "SIGTERM": 15, "SIGABRT": 22}
for name in [*signal.Signals.__members__.keys() - on_windows.keys(), "alarm"]:
    delattr(signal, name)
signal.Signals = enum.IntEnum("Signals", on_windows)
sys.platform = "elsewhere"

if __name__ == "__main__":
    from samestep.cli.main import main

    multiprocessing.set_start_method("spawn")
    sys.exit(main())
