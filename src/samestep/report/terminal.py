"""Findings as a person reads them in a terminal."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import IO

from rich.console import Console
from rich.text import Text

from samestep.evidence.base import Missing
from samestep.evidence.frames import Frame
from samestep.rules.finding import Finding, Location
from samestep.rules.judge import Judgement
from samestep.rules.wording import count

_COLOURS = {"error": "bold red", "warning": "bold yellow", "info": "bold green"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MOST_LINES = 12


def console_for(stream: IO[str]) -> Console:
    """Lines are never wrapped, so that a printed fix can be pasted."""
    return Console(file=stream, markup=False, emoji=False, highlight=False, soft_wrap=True)


def inert(text: str) -> str:
    """Collected text with the characters that would drive a terminal spelled out."""
    return _CONTROL.sub(lambda match: ascii(match.group())[1:-1], text)


def show_finding(console: Console, finding: Finding) -> None:
    likely = " (likely)" if finding.confidence == "likely" else ""
    heading = f"{finding.severity}[{finding.code}]"
    console.print(Text.assemble((heading, _COLOURS[finding.severity]), ": ", (inert(finding.summary), "bold"), likely))
    _labelled(console, "seen", finding.evidence)
    _labelled(console, "so", finding.consequences)
    _labelled(console, "at", dict.fromkeys(_place(place) for place in finding.locations))
    _labelled(console, "fix", [finding.fix] if finding.fix else [])
    if finding.severity != "info":
        _labelled(console, "more", [f"samestep explain {finding.code}"])
    console.print()


def show_judgement(console: Console, judgement: Judgement) -> None:
    for finding in judgement.findings:
        show_finding(console, finding)
    show_not_checked(console, judgement.not_checked)
    console.print(_verdict(judgement))


def show_not_checked(console: Console, items: list[Missing]) -> None:
    for missing in items[:_MOST_LINES]:
        where = f" on {missing.host}" if missing.host and missing.host not in missing.what.split() else ""
        console.print(Text.assemble(("not checked", "dim"), inert(f": {missing.what}{where}: {missing.why}")))
    if len(items) > _MOST_LINES:
        console.print(f"not checked: {len(items) - _MOST_LINES} more, listed in report.json")


def _verdict(judgement: Judgement) -> Text:
    severities = [finding.severity for finding in judgement.findings]
    counts = ", ".join(count(severities.count(name), name) for name in ("error", "warning") if name in severities)
    words, colour = {
        "ok": ("nothing wrong found", "info"),
        "problem": ("problem found", "error"),
        "unknown": ("could not tell", "warning"),
    }[judgement.verdict]
    return Text.assemble(f"samestep {judgement.command}: ", (words, _COLOURS[colour]), f" ({counts})" if counts else "")


def _place(location: Location) -> str:
    place = Frame(location.file, location.line).place
    return f"{place}  {location.source}" if location.source else place


def _labelled(console: Console, label: str, items: Iterable[str]) -> None:
    entries = list(items)
    if len(entries) > _MOST_LINES:
        entries[_MOST_LINES:] = [f"and {len(entries) - _MOST_LINES} more, listed in report.json"]
    for entry in entries:
        for index, line in enumerate(inert(entry).split("\n")):
            console.print(Text.assemble((f"  {label if index == 0 else '':<6}", "cyan"), line))
