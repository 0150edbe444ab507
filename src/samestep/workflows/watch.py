"""`run`: follows a job to its end, and reports as soon as there is something to say."""

from __future__ import annotations

from collections.abc import Callable

from samestep.evidence.store import Evidence
from samestep.workflows.job import Job


def watch(job: Job, evidence: Evidence, on_news: Callable[[], None]) -> None:
    while not job.ended.is_set():
        if facts := job.stage.facts(1):
            evidence.add(*facts)
            on_news()
    evidence.add(*job.stage.drain())
