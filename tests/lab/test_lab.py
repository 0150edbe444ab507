"""The lab must isolate its hosts, or tests of code that wrongly needs shared state would pass."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.lab import Lab, faults, fixtures, wait_until
from tests.lab.host import REPOSITORY


def test_hosts_share_only_the_work_folder(lab):
    n1, n2 = lab.add_hosts("n1", "n2")
    sleeper = n1.start("sleep", "1000")
    n1.sh("touch /tmp/mine /dev/shm/mine ~/mine shared")

    assert n1.sh("ssh n2 hostname") == "n2\n"
    assert n2.sh("ls -A /tmp /dev/shm ~; ls").split().count("mine") == 0
    assert n2.sh("ls") == "shared\n"
    assert n1.processes()[sleeper.pid] == "sleep 1000"
    assert "sleep 1000" not in n2.processes().values()
    assert n1.sh("ip route show default") == ""


def test_a_cut_link_stops_traffic(lab):
    n1, n2 = lab.add_hosts("n1", "n2")
    faults.cut_link(n2)
    assert n1.run("ssh", "-o", "ConnectTimeout=1", "n2", "true").returncode == 255


def test_kill_jobs_leaves_a_working_host(lab):
    n1, n2 = lab.add_hosts("n1", "n2")
    n1.start("ssh", "n2", "echo started; sleep 1000").wait_for("started")
    lab.kill_jobs()
    assert n1.processes() == n2.processes() == {}
    assert n1.sh("ssh n2 echo again") == "again\n"


def test_closing_ends_even_stopped_processes(lab):
    other = Lab()
    (host,) = other.add_hosts("n1")
    sleeper = host.start("sleep", "1000")
    host.sh(f"kill -STOP {sleeper.pid}")
    other.close()
    assert sleeper.returncode is not None
    assert not other.root.exists()


def test_hosts_end_when_the_test_process_is_killed(lab):
    program = (
        "import sys, tempfile; from tests.lab import Lab\n"
        f"make = tempfile.mkdtemp; tempfile.mkdtemp = lambda **_: make(dir={str(lab.root)!r})\n"
        "print(Lab().add_hosts('n1')[0].path('/'), flush=True); sys.stdin.read()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=REPOSITORY, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as owner:
        root = Path(owner.stdout.readline().strip())
        assert os.path.exists(root / "run/sshd.pid")
        owner.kill()
    wait_until(lambda: not os.path.exists(root), "the host to end")


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)])
def test_a_missing_program_skips_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises(outcome, match="no-such-program"):
        fixtures.require_programs("no-such-program")
