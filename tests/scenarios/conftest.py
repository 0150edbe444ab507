"""Prints the score of the live scenarios. A test joins a line of it with `record_property("score", LINE)`."""

import collections


def pytest_terminal_summary(terminalreporter):
    tallies = collections.defaultdict(collections.Counter)
    for outcome in ("passed", "failed", "xfailed"):
        for report in terminalreporter.stats.get(outcome, ()):
            if line := dict(report.user_properties).get("score"):
                tallies[line][outcome] += 1
    if tallies:
        terminalreporter.section("scenario score")
    for line, tally in sorted(tallies.items()):
        terminalreporter.line(f"{line}: {tally['passed']} of {sum(tally.values())} right")
