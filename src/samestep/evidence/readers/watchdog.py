"""What NCCL's watchdog printed, as the collective log of each rank that left no dump."""

from __future__ import annotations

import math
from dataclasses import replace

from samestep.evidence.collectives import Collective, CollectiveLog
from samestep.evidence.frames import Frame
from samestep.evidence.saved import LogLine

UNNAMED = "a collective"
_OPS = {
    "ALLREDUCE": "all_reduce",
    "ALLGATHER": "all_gather",
    "_ALLGATHER_BASE": "_all_gather_base",
    "ALLTOALL": "all_to_all",
    "ALLTOALL_BASE": "all_to_all",
}
_P2P = ("SEND", "RECV", "RECVANYSOURCE")


def collective_logs(
    lines: list[LogLine], issued_at: dict[int, list[Frame]], dumped: list[CollectiveLog]
) -> list[CollectiveLog]:
    with_dump = {log.rank for log in dumped}
    timeouts = {line.rank: line for line in reversed(lines) if line.sign == "watchdog" and line.rank is not None}
    groups = _groups(timeouts, lines)
    known = {(entry.group, entry.seq): entry for log in dumped for entry in log.entries if not entry.p2p}
    logs = []
    for rank, line in sorted(timeouts.items()):
        entry = _timed_out(line, groups[rank])
        twin = known.setdefault((entry.group, entry.seq), entry)
        if [math.prod(size) for size in twin.sizes[:1]] == [size[0] for size in entry.sizes] and twin.dtypes != [""]:
            entry = replace(twin, done=False)  # a dump has its own words for the same call
        if rank not in with_dump:
            sites = [issued_at[rank]] if issued_at.get(rank) else []
            logs.append(CollectiveLog("", 0, rank, "nccl", [replace(entry, site=0 if sites else None)], sites=sites))
    queues = {line.rank: line for line in lines if line.sign == "queue" and line.rank is not None}
    for rank in sorted(queues.keys() - timeouts.keys() - with_dump):
        logs.append(CollectiveLog("", 0, rank, "nccl", [_head_of_queue(queues[rank], known)]))
    _add_finished(logs)
    return logs


def _add_finished(logs: list[CollectiveLog]) -> None:
    """A rank that waits in a later collective has finished the earliest that any other waits in."""
    heads = sorted((log.entries[0] for log in logs), key=lambda entry: -entry.seq)
    earliest = {entry.group: entry for entry in heads if not entry.done and not entry.p2p}
    for log in logs:
        first = earliest.get(log.entries[0].group)
        if first and first.seq < log.entries[0].seq:
            log.entries.insert(0, replace(first, done=True, site=None))


def _timed_out(line: LogLine, group: str) -> Collective:
    name, values = line.values["op"], line.values
    sizes = [[int(values["count"])]] if "count" in values else []
    op = _OPS.get(name, name.lower())
    return Collective(group, int(values.get("seq", 0)), op, False, sizes, [""] * len(sizes), p2p=name in _P2P)


def _head_of_queue(line: LogLine, known: dict[tuple[str, int], Collective]) -> Collective:
    """A rank that hears of another's timeout says how far it has got, but not in what."""
    group, completed = line.values.get("group", "0"), max(int(line.values["completed"]), 0)
    done = int(line.values["enqueued"]) <= completed
    seq = completed + (not done)
    return replace(known.get((group, seq), Collective(group, seq, UNNAMED, done)), done=done, site=None)


def _groups(timeouts: dict[int, LogLine], lines: list[LogLine]) -> dict[int, str]:
    """Before torch 2.5 a group's number is each rank's own, so that several groups of a job can share one."""
    named = {
        (line.rank, line.values["seq"]): line.values.get("group", "0")
        for line in lines
        if line.sign == "watchdog-group"
    }
    member = {rank: int(line.values.get("member", rank)) for rank, line in timeouts.items()}
    groups = {
        rank: named.get((rank, line.values.get("seq", "")), "0" if member[rank] == rank else "?")
        for rank, line in timeouts.items()
    }
    if len({(groups[rank], member[rank]) for rank in groups}) == len(groups):
        return groups
    return {rank: f"{group} from rank {rank - member[rank]}" for rank, group in groups.items()}
