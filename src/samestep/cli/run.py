"""`samestep run`."""

from __future__ import annotations

import argparse
import sys

from samestep.cli import options, outcome
from samestep.cluster.fleet import Fleet
from samestep.workflows import signals
from samestep.workflows.job import Job
from samestep.workflows.stage import Stage
from samestep.workflows.watch import watch


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_job_command(parser)
    options.add_hosts(parser)
    options.add_determinism(parser)
    parser.add_argument("--record", choices=("steps", "ops"), help="fingerprint each step, or each operator")
    options.add_output(parser, json=False)


def execute(args: argparse.Namespace) -> int:
    command, target = options.job_command(args), options.target(args)
    evidence, out = outcome.begin(args)
    settings = {name: getattr(args, name) for name in ("deterministic", "seed", "vendor", "record")}
    with Fleet(target, evidence, with_local=True) as fleet:
        job = Job(Stage(fleet), command, settings, close_fds=False)
        with signals.forwarded_to(job.process, []):
            watch(job, evidence, lambda: None)
    from samestep.report import files, terminal
    from samestep.rules.judge import judge

    judgement = judge(evidence)
    files.save(out, judgement, evidence)
    for finding in judgement.findings:
        terminal.show_finding(terminal.console_for(sys.stderr), finding)
    return job.status or 0
