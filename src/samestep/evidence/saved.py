"""The files that a dead job left, and the lines in them that tell something."""

from __future__ import annotations

from dataclasses import dataclass, field

from samestep.evidence.fact import fact
from samestep.evidence.process import Look
from samestep.evidence.store import Evidence


@fact("saved-file")
@dataclass
class SavedFile:
    """A file that was read. `form` is "log", or "dump" for Flight Recorder's, which is of one `rank`."""

    path: str
    form: str
    rank: int | None = None
    last_line: int = 0
    finished: bool = False  # it closes as the log of a job that ran to its end does


@fact("log-line")
@dataclass
class LogLine:
    """A line of a known kind. `sign` names that kind, and `values` are the parts that vary: see `readers/signs.py`."""

    sign: str
    file: str
    number: int
    text: str
    values: dict[str, str] = field(default_factory=dict)
    host: str = ""
    pid: int | None = None
    rank: int | None = None
    outlived: bool = False  # the job printed further steps after it

    @property
    def cited(self) -> str:
        return f"{self.file}:{self.number}: {self.text}"


@fact("job-size")
@dataclass
class JobSize:
    """What the files show of the job's ranks. `heard` are those that some line or dump is known to come from."""

    stated: int | None
    heard: list[int]
    numbered_here: bool = False  # the stacks named no ranks, and were numbered in the order of the input


def only_saved(evidence: Evidence) -> bool:
    """Whether all that is known comes from the files of one job, and nothing from a look at it."""
    return bool(evidence.all(JobSize)) and not any(look.seconds for look in evidence.all(Look))
