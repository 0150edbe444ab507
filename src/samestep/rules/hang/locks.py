"""Ranks that wait for a lock file."""

from __future__ import annotations

from samestep.evidence.process import FileLock
from samestep.rules.finding import Finding, Layer
from samestep.rules.hang import stacks
from samestep.rules.hang.phrases import at, awaited, finding, verb
from samestep.rules.hang.scene import Scene
from samestep.rules.hang.slow import SLOW_RANK
from samestep.rules.preflight.resources import SHARED_FILESYSTEMS, STALE_LOCK
from samestep.rules.registry import cause
from samestep.rules.wording import duration, name_ranks

FILE_LOCK = cause(
    "file-lock",
    "a rank waits for a file lock",
    Layer.PROCESS,
    """
    Caches of datasets, models and kernels are guarded by lock files. The lock may be held by a process outside the
    job, often a leftover of an earlier one, or by a rank that waits for the others while it holds it. With no
    holder on the examined hosts, it is held elsewhere through a shared file system, that file system does not
    support locks, or a "soft" lock's file outlived its owner.

    End the holder, release locks before any collective, or move the cache to a local disk.
    """,
)

_BUILD_PAUSE_SECONDS = 600  # one large CUDA source can compile for minutes without writing anything


def explain(scene: Scene, ranks: list[int], lock: FileLock) -> Finding:
    """For a lock that none of the job's ranks holds."""
    stack = scene.activities[ranks[0]].root.stack
    waits = f"{name_ranks(ranks)} {verb(ranks, 'wait')}{at(stack)}"
    data = {"path": lock.path, "holder_pids": list(lock.holders)}
    holders = ", ".join(f"pid {pid} ({command})" for pid, command in list(lock.holders.items())[:3])
    is_build = stacks.within(stack, "torch/utils/file_baton.py")
    if is_build and (builder := holders or _host_that_holds(scene, lock.path)):
        summary = f"{waits} while {builder} builds the extension"
        fix = "let the build finish, and leave its lock file in place"
        return finding(scene, SLOW_RANK, summary, ranks, severity="warning", fix=fix, data=data)
    # A builder on a host that was not examined, of this job or another, shows only in the files that it writes.
    reachable = bool(scene.absent) or lock.filesystem in SHARED_FILESYSTEMS
    if is_build and reachable and (lock.folder_age or 0) < _BUILD_PAUSE_SECONDS:
        summary = f"{waits} for the build lock {lock.path}, under which another host may be building"
        fix = f"let that build finish; if none is running: rm {lock.path}"
        return finding(scene, SLOW_RANK, summary, ranks, severity="warning", confidence="likely", fix=fix, data=data)
    if is_build:
        return finding(
            scene,
            STALE_LOCK,
            f"{waits} for the build lock {lock.path}, and nobody is building",
            ranks,
            evidence=[f"the file is {duration(lock.age or 0)} old, and no process has it open"],
            fix=f"on {lock.host}: rm {lock.path}",
            data=data,
        )
    if holders:
        fix = f"on {lock.host}: let pid {next(iter(lock.holders))} finish, or end it if it is a leftover"
        return finding(scene, FILE_LOCK, f"{waits} for {lock.path}, held by {holders}", ranks, fix=fix, data=data)
    return finding(
        scene,
        FILE_LOCK,
        f"{waits} for {lock.path}, which no process on {lock.host} holds",
        ranks,
        confidence="likely",
        fix=f"if no job on another host uses it: rm {lock.path}\nor move that cache to a local disk",
        data=data,
    )


def _host_that_holds(scene: Scene, path: str) -> str:
    """On shared storage one host builds for all, and only its own process table shows the open file."""
    return next((lock.host for lock in scene.evidence.all(FileLock) if lock.path == path and lock.holders), "")


def explain_cycle(scene: Scene, cycle: list[int]) -> Finding | None:
    for number in cycle:
        lock = scene.activities[number].root.lock
        if lock and (holder := scene.lock_holder(lock)):
            return finding(
                scene,
                FILE_LOCK,
                f"rank {holder.number} holds {lock.path} while it waits for rank {number}, which needs that lock",
                [holder.number],
                deadlock=True,
                evidence=[f"rank {holder.number} (pid {holder.pid}) waits {awaited(scene.activities[holder.number])}"],
                fix="release the lock before any call that needs the other ranks",
                data={"path": lock.path, "holder_pids": [holder.pid]},
            )
    return None
