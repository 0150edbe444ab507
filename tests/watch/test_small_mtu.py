"""`why` behind a path that drops large packets, where ssh itself stalls."""

import pytest

from tests.check.harness import apply_fix
from tests.check.test_mtu import DEEPSPEED_JOB
from tests.lab import faults, wait_until
from tests.watch.helpers import lines, serious, why, write

SMALL_HANDSHAKE = "KexAlgorithms curve25519-sha256\nHostKeyAlgorithms ssh-ed25519\n"


def test_why_names_the_mtu_and_the_line_and_the_same_job_then_trains(lab):
    n1, n2 = lab.add_hosts("n1", "n2")
    write(lab.work, "train.py", DEEPSPEED_JOB)
    lab.deepspeed_env()
    (n1.home / ".ssh/config").write_text(SMALL_HANDSHAKE)
    faults.mtu_black_hole(n2, 1460)
    job = n1.start("deepspeed", "--hostfile", lab.hostfile(), "train.py")
    job.wait_for("job: initializing", count=2)
    wait_until(lambda: "backoff:" in n1.sh("ss -tni '! ( sport = 22 or dport = 22 )'"), "a stuck broadcast")
    before = [host.processes() for host in (n1, n2)]

    (finding,) = serious(why(n1, "--hostfile", lab.hostfile()))
    assert (finding["code"], finding["confidence"], finding["data"]["path_mtu"]) == (
        "mtu-black-hole",
        "confirmed",
        1460,
    )
    assert lines(finding) == [("train.py", 7)]
    assert any("plain ssh" in line for line in finding["evidence"])
    assert "has resent the same 1448-byte segment" in finding["consequences"][0]
    assert "deepspeed.initialize()" in finding["consequences"][1]
    assert before[0].items() <= n1.processes().items() and before[1].items() <= n2.processes().items()

    apply_fix(lab, finding)
    assert (job.wait(), job.stdout.count("job: trained")) == (0, 2), job


@pytest.mark.full
def test_the_launchers_own_ssh_stalls(lab):
    n1, n2 = lab.add_hosts("n1", "n2")
    write(
        lab.work, "train.py", "import torch.distributed as d\nprint('ready', flush=True)\nd.init_process_group('gloo')"
    )
    lab.deepspeed_env()
    faults.mtu_black_hole(n2, 1400)
    n1.start("deepspeed", "--hostfile", lab.hostfile(), "train.py").wait_for("ready")
    (finding,) = serious(why(n1))
    assert (finding["code"], finding["severity"], finding["data"]["path_mtu"]) == ("mtu-black-hole", "error", 1400)


@pytest.mark.parametrize(
    "proxy", ["ProxyJump jump", pytest.param("ProxyCommand ssh -W %h:%p jump", marks=pytest.mark.full)]
)
def test_samestep_gets_through_by_the_users_own_proxy(lab, proxy):
    login, _, n1 = lab.add_hosts("login", "jump", "n1")
    (login.home / ".ssh/config").write_text(f"Host n1\n  {proxy}\n")
    faults.cut_between(login, n1)
    faults.mtu_black_hole(n1, 1400)
    job = n1.start("python", "-c", "import time; print('ready', flush=True); time.sleep(3600)", env={"RANK": 0})
    job.wait_for("ready")
    findings = {finding["code"]: finding for finding in why(login, "--hosts", "n1")["findings"]}
    assert findings["job-examined"]["data"]["processes"] == {f"n1:{job.pid}": 0}
    assert "plain ssh from login to n1 stalled" in findings["mtu-black-hole"]["evidence"][0]
