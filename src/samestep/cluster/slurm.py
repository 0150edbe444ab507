"""Which hosts a Slurm job has."""

from __future__ import annotations

import re
import subprocess
from dataclasses import dataclass
from typing import Mapping

from samestep.cluster import ranges
from samestep.errors import UsageError

_DEADLINE = 20


@dataclass(frozen=True)
class Allocation:
    job: str
    hosts: tuple[str, ...]


def current_allocation(environ: Mapping[str, str]) -> Allocation | None:
    """The allocation that this process runs in."""
    job = environ.get("SLURM_JOB_ID") or environ.get("SLURM_JOBID")
    nodes = environ.get("SLURM_JOB_NODELIST") or environ.get("SLURM_NODELIST")
    return Allocation(job, tuple(ranges.expand(nodes))) if job and nodes else None


def is_one_of_several_tasks(environ: Mapping[str, str]) -> bool:
    """True under `srun samestep ...`, where every task has a samestep of its own."""
    return environ.get("SLURM_STEP_NUM_TASKS", "1") != "1" and "SLURM_PTY_PORT" not in environ


def find_job(job: str) -> Allocation:
    """Ask Slurm for a running job. `job` may be an array element, such as 123_4."""
    if not re.fullmatch(r"[0-9]+([_+][0-9]+)?", job):
        raise UsageError(f"{job!r} is not a Slurm job id; `squeue --me` lists yours")
    rows = [line.split("|") for line in _squeue(job).splitlines() if line.count("|") == 2]
    if not rows:
        raise UsageError(f"Slurm job {job} has ended, or never existed")
    if len(rows) > 1:
        raise UsageError(f"Slurm job {job} has {len(rows)} parts; name one of them, as `squeue --jobs {job}` shows it")
    job_id, state, nodes = rows[0]
    if state not in ("RUNNING", "COMPLETING", "SUSPENDED") or not nodes:
        raise UsageError(f"Slurm job {job} is {state.lower()}, so it has no hosts to examine")
    return Allocation(job_id, tuple(ranges.expand(nodes)))


def _squeue(job: str) -> str:
    try:
        result = subprocess.run(
            ["squeue", "--noheader", f"--jobs={job}", "--format=%A|%T|%N"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_DEADLINE,
        )
    except OSError as error:
        raise UsageError(f"finding a Slurm job needs squeue, which does not start: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise UsageError(f"squeue did not answer in {_DEADLINE} s; name the hosts with --hosts instead") from None
    if result.returncode:
        raise UsageError(f"Slurm cannot show job {job}: {result.stderr.strip()}")
    return result.stdout
