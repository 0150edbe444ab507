"""`samestep why`."""

from __future__ import annotations

import argparse

from samestep.cli import options, outcome
from samestep.cluster.fleet import Fleet
from samestep.workflows.attach import attach


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_hosts(parser)
    parser.add_argument("--pid", type=int, help="a launcher or any rank of the job (default: all of your jobs)")
    options.add_output(parser)


def execute(args: argparse.Namespace) -> int:
    target = options.target(args)
    evidence, out = outcome.begin(args)
    with Fleet(target, evidence, with_local=args.pid is not None) as fleet:
        attach(fleet, args.pid)
    return outcome.conclude(args, evidence, out)
