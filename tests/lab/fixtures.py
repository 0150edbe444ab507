"""The `lab` fixture."""

import fcntl
import functools
import os
import shutil
import subprocess
import sys

import pytest

from tests.lab.cluster import Lab
from tests.lab.host import SYSTEM_PATH
from tests.lab.slurm import Slurm

LOCK = "/var/tmp/samestep-lab.lock"
PROGRAMS = ("unshare", "nsenter", "ip", "tc", "nft", "ethtool", "ssh", "sshd", "ssh-keygen", "pdsh")


def unavailable(reason):
    """Skip the test, except in CI, where a skip would hide that nothing was tested."""
    if os.environ.get("CI"):
        pytest.fail(f"{reason} (a failure, because CI is set)", pytrace=False)
    pytest.skip(reason)


def require_programs(*programs):
    if missing := [program for program in programs if not shutil.which(program, path=SYSTEM_PATH)]:
        unavailable(f"the lab needs {', '.join(missing)}: see tests/lab/debian-packages.txt")


@functools.lru_cache(maxsize=None)
def missing_privilege():
    if sys.platform != "linux" or os.geteuid() != 0:
        return "the lab needs root on Linux"
    trial = "mount -t proc proc /proc && ip link add near type veth peer name far"
    result = subprocess.run(
        ["unshare", "--mount", "--net", "--pid", "--fork", "sh", "-c", trial],
        env={"PATH": SYSTEM_PATH},
        capture_output=True,
        text=True,
    )
    return f"the lab cannot make namespaces here: {result.stderr.strip()}" if result.returncode else None


@pytest.fixture
def slurm(lab):
    """A real Slurm: its controller on the host "login", and the nodes n1 and n2."""
    require_programs("munged", "slurmctld", "slurmd", "srun")
    return Slurm(lab)


@pytest.fixture
def lab():
    """An empty lab. Labs take turns on a machine, since their deadlines assume that they have its cores."""
    require_programs(*PROGRAMS)
    if reason := missing_privilege():
        unavailable(reason)
    with open(LOCK, "a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        made = Lab()
        try:
            yield made
        finally:
            made.close()
