"""The table of hosts that `check` prints."""

from __future__ import annotations

from samestep.evidence.store import Evidence
from samestep.report import host_table
from samestep.rules.judge import Judgement


def draw(evidence: Evidence, judgement: Judgement) -> list[tuple[str, ...]]:
    """The heading first."""
    rows = host_table.rows(evidence)
    return [host_table.COLUMNS, *rows] if rows else []
