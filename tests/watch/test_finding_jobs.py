"""What `why` finds, and what it says when it may not look."""

import pytest

from tests.watch.helpers import copy_programs, serious, why


@pytest.mark.full
def test_two_jobs_of_one_program_are_told_apart_and_stacks_may_be_forbidden(lab):
    (host,) = lab.add_hosts("n1")
    assert why(host)["verdict"] == "unknown"

    copy_programs(lab.work)
    healthy = host.start("./ranks.sh", "2", "0 1", "plain_steps.py", env={"PORT": 29501})
    stopped = host.start("./ranks.sh", "2", "0 1", "plain_steps.py", env={"PORT": 29502})
    for job in (healthy, stopped):
        job.wait_for("ready", count=2)
    (examined,) = why(host, "--pid", stopped.pid)["findings"]
    pids = {rank: name.partition(":")[2] for name, rank in examined["data"]["processes"].items()}
    assert sorted(pids) == [0, 1]
    host.sh(f"kill -STOP {pids[1]}")

    report = why(host)
    assert [(each["code"], each["ranks"]) for each in serious(report)] == [("rank-stopped", [1])]
    assert [each["code"] for each in report["findings"]].count("job-examined") == 2
    assert why(host, "--pid", healthy.pid)["verdict"] == "ok"
    assert why(host, "--pid", pids[0])["verdict"] == "problem"

    denied = host.run("setpriv", "--bounding-set=-sys_ptrace", "samestep", "why", "--pid", pids[1])
    assert "error[rank-stopped]" in denied.stdout
    assert "lacks CAP_SYS_PTRACE" in denied.stdout and "--cap-add SYS_PTRACE" in denied.stdout
    assert host.run("setpriv", "--bounding-set=-sys_ptrace", "samestep", "why", "--pid", healthy.pid).returncode == 3
