"""`why` and `check` over ssh, on the tests' namespace hosts."""

import contextlib
import fcntl
import shlex
import shutil
import sys
import time

from benchmarks.measure import PROGRAMS, Row, alternate
from tests.lab import fixtures
from tests.lab.cluster import Lab


class NoLab(Exception):
    """This machine cannot make hosts."""


@contextlib.contextmanager
def hosts(count):
    if reason := fixtures.missing_privilege():
        raise NoLab(reason)
    with open(fixtures.LOCK, "a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with contextlib.closing(Lab()) as lab:
            yield lab.add_hosts(*(f"n{number + 1}" for number in range(count)))


def timed_on(host, command, status=0, says=""):
    """Timed inside the host, since entering it takes a while."""
    result = host.run("bash", "-c", f"TIMEFORMAT=%R; time {command}")
    if result.returncode != status or says not in result.output:
        raise RuntimeError(f"expected status {status} and {says!r}: {result!r}")
    return float(result.stderr.split()[-1])


def why(folder):
    with hosts(2) as (first, second):
        shutil.copy(PROGRAMS / "skipped.py", first.lab.work)
        (first.lab.work / "dumps").mkdir()
        options = ("--nnodes=2", "--master-addr=n1", "--master-port=29500")
        jobs = [
            host.start("torchrun", *options, f"--node-rank={index}", "skipped.py")
            for index, host in enumerate((first, second))
        ]
        for job in jobs:
            job.wait_for("dumped")
        # Nobody calls a job hung sooner. Of a fresher stall, `why` watches 3 s more before it does.
        time.sleep(5)
        ours, theirs = alternate(
            7,
            lambda: timed_on(first, "samestep why --hosts n1,n2", 1, "skipped.py:"),
            lambda: timed_on(first, "torchfrtrace dumps", 0, "Collective"),
        )
    yield Row("`why` on a hung 2-host job", "`torchfrtrace` on its dumps", ours, theirs, 1.5)


def check(folder):
    python = shlex.quote(sys.executable)
    for count, rounds in ((2, 11), (64, 5)):
        with hosts(count) as (first, *_):
            names = f"'n[1-{count}]'"
            ours, theirs = alternate(
                rounds,
                lambda host=first, names=names: timed_on(
                    host, f"samestep check --quick --hosts {names} --python {python}"
                ),
                lambda host=first, names=names: timed_on(host, f"pdsh -S -w {names} {python} -c pass"),
            )
        yield Row(f"`check --quick`, {count} hosts", "`pdsh` with `python -c pass`", ours, theirs, 4)
