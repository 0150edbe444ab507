"""Says what was not examined: hosts that never answered, and parts of the probe that failed."""

from __future__ import annotations

from collections.abc import Iterator

from samestep.evidence.base import Missing, Unreachable
from samestep.evidence.probed import ProbeFailure
from samestep.evidence.store import Evidence
from samestep.rules.registry import rule

_STAGES = {"login": "could not log in", "python": "could not start Python", "agent": "could not start the agent"}


@rule
def unexamined_hosts(evidence: Evidence) -> Iterator[Missing]:
    for host in evidence.all(Unreachable):
        detail = "no answer in time" if host.timed_out else "; ".join(host.output[-2:]) or f"status {host.status}"
        yield Missing(f"host {host.host}", f"{_STAGES[host.stage]} by {host.via}: {detail}", host.host)


@rule
def failed_probe_parts(evidence: Evidence) -> Iterator[Missing]:
    for failure in evidence.all(ProbeFailure):
        yield Missing(f"the probe's {failure.part}", failure.error, blocking=False)
