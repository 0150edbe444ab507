"""`samestep run`."""

from __future__ import annotations

import argparse
import contextlib
import os
import signal

from samestep.cli import options, outcome
from samestep.cluster.fleet import Fleet
from samestep.evidence.store import Evidence
from samestep.report import folder
from samestep.report.live import LiveReport
from samestep.workflows import repeatable, signals
from samestep.workflows.job import Job
from samestep.workflows.stage import Stage

KILLED_STATUS = 124


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_job_command(parser)
    options.add_hosts(parser)
    options.add_determinism(parser)
    parser.add_argument("--record", choices=("steps", "ops"), help="fingerprint each step, or each operator")
    hangs = parser.add_argument_group("hangs", "progress means completed collectives and steps")
    hangs.add_argument("--on-hang", choices=("report", "kill"), default="report", help="kill: end it and exit 124")
    for name, default, meaning in (
        ("--hang-after", 60, "look and report after this long without progress"),
        ("--kill-after", 1800, "short of a proven deadlock, kill only after this long"),
    ):
        hangs.add_argument(
            name, type=options.seconds, default=default, metavar="SECONDS", help=f"{meaning} ({default})"
        )
    options.add_output(parser, json=False)


def execute(args: argparse.Namespace) -> int:
    command, target = options.job_command(args), options.target(args)
    out, trouble = folder.create_if_possible(args.out, args.name)
    settings = {name: getattr(args, name) for name in ("deterministic", "seed", "vendor", "record")}
    variables, recording = repeatable.start_variables(settings), repeatable.RunRecording(out, args.record)
    report = LiveReport(out)
    if trouble:
        report.tell(f"{trouble}; the job runs all the same, and findings are shown here")
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # while it is ignored, the kernel discards the job's status
    evidence, alone = Evidence([outcome.invocation(args)]), not target.hosts
    with Fleet(target, evidence, with_local=True, gradually=alone) as fleet, contextlib.ExitStack() as stack:
        stage = Stage(fleet)
        if alone:
            stack.enter_context(stage.ahead_of_agent())
        # Descriptors that the caller passed on, such as MPI's, are the job's too.
        job = Job(stage, command, {**settings, "watch": args.hang_after}, variables, close_fds=False)
        received: list[int] = []
        with signals.forwarded_to(job.process, received):
            # Imported only now, while the job is starting.
            from samestep.workflows.peers import Peers
            from samestep.workflows.watch import Patience, Watcher

            stage.catch_up()
            patience = Patience(args.hang_after, args.on_hang == "kill", args.kill_after)
            peers = Peers(out if args.out else None, fleet.local or os.uname().nodename)
            watcher = Watcher(job, patience, peers, report, recording.take)
            try:
                watcher.follow()
                interrupted = bool({signal.SIGINT, signal.SIGTERM, signal.SIGHUP} & set(received))
                watcher.conclude(interrupted, recording.review)
            except Exception as error:  # whatever befalls samestep, the job goes on
                report.tell(f"stopped watching after a bug in samestep: {type(error).__name__}: {error}")
                job.ended.wait()
    if watcher.killed:  # a dying launcher's own messages have buried the finding by now
        report.tell(f"ended the hung job; the reason is above, and in {out / 'report.html'}")
        return KILLED_STATUS
    return signals.as_own_status(job.status or 0)
