"""Says why stacks could not be read, and how much of a watched job carried the probe."""

from __future__ import annotations

from collections.abc import Iterator

from samestep.evidence.base import Invocation, Missing
from samestep.evidence.lifecycle import JobEnded, Scope, Stall
from samestep.evidence.process import PtraceDenied
from samestep.evidence.store import Evidence
from samestep.rules.finding import Finding, Layer
from samestep.rules.hang.endings import endings
from samestep.rules.hang.scene import scenes
from samestep.rules.preflight.resources import NO_STACKS
from samestep.rules.registry import cause, rule
from samestep.rules.wording import count, name_ranks

JOB_SEEN = cause(
    "job-examined",
    "what was examined",
    Layer.SYMPTOM,
    """
    Not a fault: it states which job `why` looked at, and which of its ranks were found. With several jobs there is
    one such line for each, and `--pid` picks one.
    """,
)

_RESTRICTIONS = {
    "yama-1": ("kernel.yama.ptrace_scope is 1", "sudo sysctl kernel.yama.ptrace_scope=0, or run samestep with sudo"),
    "yama-2": ("kernel.yama.ptrace_scope is 2", "sudo sysctl kernel.yama.ptrace_scope=0, or run samestep with sudo"),
    "yama-3": ("kernel.yama.ptrace_scope is 3", "only a reboot with a lower value lifts it"),
    "other-user": ("the job belongs to another user", "run samestep as that user, or with sudo"),
    "seccomp": ("a seccomp filter, as in a container, forbids it", "start the container with --cap-add SYS_PTRACE"),
    "capability": ("samestep lacks CAP_SYS_PTRACE", "run it with sudo; in a container, add --cap-add SYS_PTRACE"),
}


@rule
def unreadable_stacks(evidence: Evidence) -> Iterator[Finding | Missing]:
    denials = evidence.all(PtraceDenied)
    for restriction in dict.fromkeys(each.restriction for each in denials):
        hosts = [each.host for each in denials if each.restriction == restriction]
        reason, remedy = _RESTRICTIONS.get(restriction, (restriction, "run samestep with sudo"))
        yield Finding(
            NO_STACKS,
            f"stacks cannot be read, because {reason}",
            severity="warning",
            fix=f"{remedy}\nor start the job with `samestep run`, which needs no ptrace",
            hosts=hosts,
            data={"restriction": restriction},
        )
        yield from (Missing("Python stacks", f"ptrace is denied: {reason}; {remedy}", host) for host in hosts)


@rule
def what_was_examined(evidence: Evidence) -> Iterator[Finding | Missing]:
    if evidence.last(Scope):
        for scene in evidence.view(scenes):
            live = [rank for rank in scene.job.ranks if rank.node]
            if live and live[0].node:
                command = " ".join(word.rpartition("/")[2] for word in live[0].node.process.argv[:4])[:80]
                scripts = [frame.file.rpartition("/")[2] for frame in live[0].node.process.main.stack if frame.is_user]
                command = scripts[-1] if scripts and " -c " in command else command  # as a spawned rank's is
                summary = f"examined {name_ranks(rank.number for rank in live)} of {scene.size}: {command}"
                pids = {f"{rank.host}:{rank.pid}": rank.number for rank in live[:256]}
                yield Finding(JOB_SEEN, summary, "info", data={"world_size": scene.size, "processes": pids})
        return
    carrying, size = probe_coverage(evidence)
    if carrying < size and any(evidence.all(kind) for kind in (Stall, JobEnded)):
        yield Missing("some ranks", f"only {carrying} of {count(size, 'rank')} were found carrying the probe")
    killed = any(stall.outcome in ("killed", "expired") for stall in evidence.all(Stall))
    if not killed and any(end.interrupted and end.status for end in evidence.all(JobEnded)):
        yield Missing("the rest of the job", "it was interrupted")


def probe_coverage(evidence: Evidence) -> tuple[int, int]:
    """How many of a watched job's ranks carried the probe, and how many it is known to have."""
    if not any(each.command == "run" for each in evidence.all(Invocation)):
        return 0, 0
    probed = evidence.view(endings).values()
    sizes = [
        *(each.world_size or 1 for each in probed),
        *(scene.size for scene in evidence.view(scenes) if scene.size > 1),
    ]
    return len({each.rank or 0 for each in probed}), max(sizes, default=0)
