"""Path MTU, on real links that drop large packets."""

import re

import pytest

from tests.check.harness import apply_fix, check
from tests.lab import faults, wait_until

DEEPSPEED_JOB = """
    import deepspeed, torch

    model = torch.nn.Linear(256, 256)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    deepspeed.init_distributed()
    print("job: initializing", flush=True)
    engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config={"train_batch_size": 2})
    engine.backward(engine(torch.ones(1, 256)).sum())
    engine.step()
    print("job: trained", flush=True)
"""


def test_deepspeed_hangs_behind_a_small_mtu_and_trains_after_the_printed_fix(lab):
    n1, n2 = lab.add_hosts("n1", "n2")
    lab.write("train.py", DEEPSPEED_JOB)
    lab.deepspeed_env()
    # The default key exchange would stall the launcher's own ssh, before the job could.
    (n1.home / ".ssh/config").write_text("KexAlgorithms curve25519-sha256\nHostKeyAlgorithms ssh-ed25519\n")
    command = ("deepspeed", "--hostfile", lab.hostfile(), "train.py")
    check(n1, "--", *command).is_clean()

    faults.mtu_black_hole(n2, 1460)
    job = n1.start(*command)
    job.wait_for("job: initializing", count=2)
    resent_in_vain = re.compile(r"backoff:[2-9]")
    wait_until(lambda: resent_in_vain.search(n1.sh("ss -tni '! ( sport = 22 or dport = 22 )'")), "a stuck broadcast")
    assert "job: trained" not in job.output
    lab.kill_jobs()

    finding = check(n1, "--hostfile", lab.hostfile()).names("mtu-black-hole", "n[1-2]")
    assert finding["data"] == {"path_mtu": 1460, "interfaces": {"n1": "eth0", "n2": "eth0"}}
    assert "com.docker.network.driver.mtu=1460" in finding["fix"]
    assert any("plain ssh" in line for line in finding["evidence"])

    apply_fix(lab, finding)
    check(n1, "--", *command).is_clean()
    job = n1.run(*command)
    assert (job.returncode, job.stdout.count("job: trained")) == (0, 2), job


def test_one_direction_of_one_host_is_blamed(lab):
    n1, n2, n3 = lab.add_hosts("n1", "n2", "n3")
    faults.one_way_black_hole(n3, 1237)
    faults.block_ping(n3)
    finding = check(n1, "--hosts", "n[1-3]").names("mtu-black-hole", "n3")
    assert finding["summary"] == "packets over 1237 bytes to n3 never arrive"


@pytest.mark.parametrize("ipv6", [False, pytest.param(True, marks=pytest.mark.full)])
def test_jumbo_frames_on_the_hosts_but_not_on_one_switch_port(lab, ipv6):
    network = lab.add_network(mtu=9000, ipv4=not ipv6, ipv6=ipv6)
    n1, n2, n3 = lab.add_hosts("n1", "n2", "n3", network=network)
    faults.mtu_black_hole(n2, 1500)
    assert check(n1, "--hosts", "n[1-3]").names("mtu-black-hole", "n2")["data"]["path_mtu"] == 1500


@pytest.mark.full
def test_a_black_hole_between_the_login_node_and_the_hosts(lab):
    login, n1, n2 = lab.add_hosts("login", "n1", "n2")
    faults.mtu_black_hole(login, 1400)
    assert check(login, "--hosts", "n[1-2]").names("mtu-black-hole", "login")["data"]["path_mtu"] == 1400


@pytest.mark.full
def test_a_kernel_that_recovers_by_itself_makes_it_a_warning(lab):
    hosts = lab.add_hosts("n1", "n2")
    for host in hosts:
        host.sh("echo 1 > /proc/sys/net/ipv4/tcp_mtu_probing")
    faults.mtu_black_hole(hosts[1], 1400)
    check(hosts[0], "--hosts", "n[1-2]", quick=False).names("mtu-black-hole", "n[1-2]", "warning")
