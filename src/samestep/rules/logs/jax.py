"""The processes that JAX's coordinator names. JAX puts no rank in front of its lines, so this is often all there is."""

from __future__ import annotations

import re

from samestep.rules.finding import Finding
from samestep.rules.hang.crash import RANK_EXITED
from samestep.rules.hang.slow import STALLED
from samestep.rules.logs.record import Record
from samestep.rules.wording import name_ranks


def first_to_shut_down(record: Record) -> int | None:
    """A process that raises goes to the shutdown barrier, and there reports the healthy ones as late."""
    lines = record.all("late-tasks")
    return int(lines[0].values["first"]) if lines and record.all("jax-shutdown") else None


def explain(record: Record) -> Finding | None:
    lines = (record.last_words("lost-tasks") or record.last_words("late-tasks"))[:1]
    ranks = [int(task) for line in lines for task in re.findall(r"task:(\d{1,6})", line.values.get("ranks", ""))]
    if not ranks:
        return None
    if lines[0].sign == "lost-tasks" or (record.peer_closed and len(ranks) == 1):
        summary = f"{name_ranks(ranks)} went away, with no error in these files"
        fix = "look in its own output, and for the OOM killer or a preemption on its host"
        return record.finding(RANK_EXITED, summary, lines, fix, confidence="likely", ranks=ranks)
    if record.all("jax-shutdown"):  # one side left early, or the other was slow
        return None
    summary = f"{name_ranks(ranks)} never came to the coordinator's barrier"
    fix = "see that it was started, and look in its own output"
    return record.finding(STALLED, summary, lines, fix, confidence="likely", ranks=ranks)
