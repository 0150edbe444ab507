"""Writes a judgement's files into its folder."""

from __future__ import annotations

from pathlib import Path

from samestep.evidence.files import write_atomically
from samestep.evidence.store import Evidence
from samestep.report.document import to_json
from samestep.report.page import to_html
from samestep.rules.judge import Judgement


def save(folder: Path, judgement: Judgement, evidence: Evidence) -> None:
    write_atomically(folder / "report.json", to_json(judgement))
    write_atomically(folder / "report.html", to_html(judgement, evidence))
