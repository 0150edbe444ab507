"""Reports while a job runs."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from samestep.evidence.files import write_atomically
from samestep.evidence.store import FILE_NAME, Evidence, to_text
from samestep.report import standard_error

if TYPE_CHECKING:  # the job's start does not wait for the rules
    from samestep.rules.judge import Judgement

_EPISODES_KEPT = 10


class LiveReport:
    """The folder always holds the current report. Those of earlier stalls and restarts move to `earlier/N`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._episode = 0
        self._told: set[object] = set()
        self._last: tuple[Evidence, Judgement] | None = None

    def report(self, evidence: Evidence, judgement: Judgement, episode: int) -> None:
        if episode != self._episode:
            self._begin(episode)
        self._last = evidence, judgement
        saved = self._save(self._folder, evidence, judgement)
        fresh = [finding for finding in judgement.findings if self._is_news(finding.code, finding.severity)]
        missed = [each for each in judgement.not_checked if each.blocking and self._is_news(each.what, each.why)]
        if fresh or missed:
            from samestep.report import terminal

            console = terminal.console_for(cast(IO[str], standard_error.StandardError()))
            for finding in fresh:
                terminal.show_finding(console, finding)
            terminal.show_not_checked(console, missed)
            self.tell(saved)

    def tell(self, message: str) -> None:
        standard_error.tell(message)

    def _is_news(self, subject: str, grade: str) -> bool:
        """An error that has become a warning is not told again."""
        news = not {(subject, grade), (subject, "error")} & self._told
        self._told.add((subject, grade))
        return news

    def _begin(self, episode: int) -> None:
        if self._last and self._episode:
            earlier = self._folder / "earlier"
            self._save(earlier / str(self._episode), *self._last)
            shutil.rmtree(earlier / str(self._episode - _EPISODES_KEPT), ignore_errors=True)
            self._told -= {
                (f.code, s) for f in self._last[1].findings if _is_passing(f.data) for s in ("error", "warning")
            }
        self._episode = episode

    def _save(self, folder: Path, evidence: Evidence, judgement: Judgement) -> str:
        from samestep.report import files

        try:
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / FILE_NAME, to_text(evidence))
            files.save(folder, judgement, evidence)
        except OSError as error:
            return f"could not save the report in {folder}: {error.strerror}"
        return f"evidence and report: {folder}"


def _is_passing(data: dict[str, object]) -> bool:
    """Findings about one stall or failure, unlike those about a setting, are news again the next time."""
    return "waiting_ranks" in data
