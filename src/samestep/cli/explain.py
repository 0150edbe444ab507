"""`samestep explain`."""

from __future__ import annotations

import argparse
import difflib

from samestep.errors import UsageError
from samestep.rules.registry import all_causes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="?", metavar="CODE", help="a finding code; without one, list them all")


def execute(args: argparse.Namespace) -> int:
    causes = all_causes()
    if args.code is None:
        width = max(map(len, causes))
        for cause in causes.values():
            print(f"{cause.code:<{width}}  {cause.title}")
        return 0
    code = args.code.strip().lower().replace("_", "-")
    if code not in causes:
        near = difflib.get_close_matches(code, causes) or [known for known in causes if code in known]
        hint = f"did you mean {' or '.join(near[:3])}?" if near else "`samestep explain` lists them"
        raise UsageError(f"no finding is called {args.code!r}; {hint}")
    print(f"{code}: {causes[code].title}\n\n{causes[code].explanation}")
    return 0
