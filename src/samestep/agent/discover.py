"""Finds the training processes on this host."""

from __future__ import annotations

import os
import re

from samestep.agent import procfs
from samestep.evidence.rank_variables import launcher_name, rank_and_size

_LIBRARIES = {"torch": "/libtorch", "jax": "/jaxlib/", "cuda": "/dev/(?:nvidia|kfd)", "nccl": "/lib[nr]ccl"}


def libraries(maps: str) -> list[str]:
    return [name for name, pattern in _LIBRARIES.items() if re.search(pattern, maps)]


def is_python(pid: int) -> bool:
    program = procfs.link(f"/proc/{pid}/exe") or procfs.command_line(pid)[0]
    return os.path.basename(program).startswith(("python", "pt_main_thread"))


def is_samestep(argv: list[str]) -> bool:
    return any(os.path.basename(word) == "samestep" or "#samestep@" in word for word in argv[:3])


def job_pids(named: int | None, own_network_only: bool) -> set[int]:
    """This user's processes that use a framework or were launched as ranks, and their descendants. Root sees all."""
    processes = procfs.table()
    # Whoever started samestep may use a framework too, as a test runner or a notebook does.
    callers = {os.getpid(), *procfs.ancestors(os.getpid(), processes)}
    network = procfs.link("/proc/self/ns/net")
    seeds = [
        pid
        for pid in processes
        if pid not in callers
        and (not own_network_only or procfs.link(f"/proc/{pid}/ns/net") == network)
        and _trains(pid)
    ]
    return without_samestep(procfs.with_descendants([*seeds, *([named] if named else [])], processes))


def without_samestep(pids: set[int]) -> set[int]:
    own = procfs.with_descendants([os.getpid()], procfs.table())
    return {pid for pid in pids - own if not is_samestep(procfs.command_line(pid))}


def _trains(pid: int) -> bool:
    owner = re.search(r"\nUid:\s*(\d+)", procfs.read(f"/proc/{pid}/status") or "")
    if not owner or os.getuid() not in (0, int(owner.group(1))) or not is_python(pid):
        return False
    argv = procfs.command_line(pid)
    if is_samestep(argv):
        return False
    if launcher_name(argv) or rank_and_size(procfs.environment(pid))[0] is not None:
        return True
    return bool({"torch", "jax"} & set(libraries(procfs.read(f"/proc/{pid}/maps") or "")))
