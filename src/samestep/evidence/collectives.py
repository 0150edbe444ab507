"""What each rank asked of its peers: collectives from Flight Recorder, sends and receives from the probe."""

from __future__ import annotations

from dataclasses import dataclass, field

from samestep.evidence.fact import fact
from samestep.evidence.frames import Frame
from samestep.evidence.probed import ProbeFact


@dataclass
class Collective:
    """`seq` counts a group's collectives from 1. `site` is an index into the log's `sites`."""

    group: str
    seq: int
    op: str  # without the backend, such as "all_reduce"
    done: bool
    sizes: list[list[int]] = field(default_factory=list)  # of the inputs
    dtypes: list[str] = field(default_factory=list)
    site: int | None = None
    p2p: bool = False


@fact("collective-log")
@dataclass
class CollectiveLog(ProbeFact):
    """One rank's latest operations, in the order it issued them."""

    backend: str
    entries: list[Collective]
    groups: dict[str, list[int] | range] = field(default_factory=dict)  # the members, where they are known
    sites: list[list[Frame]] = field(default_factory=list)

    def stack_of(self, entry: Collective) -> list[Frame]:
        return self.sites[entry.site] if entry.site is not None else []


@dataclass
class Messages:
    """How many sends or receives were issued with one peer and tag. A `peer` of None is any source."""

    op: str
    peer: int | None
    tag: int
    count: int


@fact("message-counts")
@dataclass
class MessageCounts(ProbeFact):
    messages: list[Messages]
