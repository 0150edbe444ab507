"""`run` runs the job on full and read-only disks. Each is a real tmpfs, in a lab host's own mount namespace."""

import json

import pytest

from tests.lab.process import wait_until
from tests.promises.test_no_harm import AS_RANK, outcome

JOB = """
    import os, sys
    os.environ["CUDA_LAUNCH_BLOCKING"] = "1"
    print("trained")
    sys.exit(5)
"""
WAITS = """
    import os, time
    print("ready", flush=True)
    while not os.path.exists("release"):
        time.sleep(0.05)
"""


@pytest.fixture
def host(lab):
    """The host's /var/tmp becomes a disk of its own too, with the lab's folder still in its place."""
    (n1,) = lab.add_hosts("n1")
    n1.sh(
        f"mkdir /run/lab /run/here /run/out; mount --rbind {lab.root} /run/lab\n"
        f"mount -t tmpfs -o size=128m tmpfs /var/tmp; mkdir {lab.root}; mount --rbind /run/lab {lab.root}"
    )
    return n1


def fill(host, folder):
    host.sh(f"cat /dev/zero > {folder}/filler || true")


def replace_tmp(host):
    """What the lab keeps visible under /tmp, such as a checkout, stays so."""
    kept = [path.name for path in host.tmp.iterdir()]
    host.sh("mkdir /run/tmp; mount --rbind /tmp /run/tmp; mount -t tmpfs -o size=8m tmpfs /tmp")
    for name in kept:
        host.sh(f"mkdir /tmp/{name}; mount --rbind /run/tmp/{name} /tmp/{name}")


@pytest.mark.parametrize("fault", ["full", pytest.param("read-only", marks=pytest.mark.full)])
def test_the_job_runs_as_one_disk_after_another_fails(lab, host, fault):
    job = lab.write("job.py", JOB)
    replace_tmp(host)
    host.sh("for disk in /run/here /run/out /dev/shm; do mount -t tmpfs -o size=8m tmpfs $disk; done")

    def spoil(*folders):
        for folder in folders:
            fill(host, folder) if fault == "full" else host.sh(f"mount -o remount,ro {folder}")

    def run(*options):
        done = host.run("samestep", "run", *options, "--", "python", job, cwd="/run/here", env=AS_RANK)
        assert outcome(done)[:2] == (5, "trained\n") and "Traceback" not in done.stderr, done
        return done.stderr

    spoil("/run/out")
    told = run("--out", "/run/out/new", "--record", "steps")
    assert "--out /run/out/new" in told and "warning[launch-blocking]" in told and "the recording" in told
    spoil("/run/here")
    assert "evidence and report: /tmp/samestep-" in run()
    spoil("/tmp")
    told = run()
    assert "warning[launch-blocking]" in told and "evidence and report: /var/tmp/samestep-" in told
    spoil("/var/tmp", "/dev/shm")
    told = run()
    assert "or to any temporary folder" in told and "not checked: staging the probe" in told


@pytest.mark.full
@pytest.mark.parametrize("when", ["before", "during"])
def test_a_job_is_not_killed_because_a_full_disk_hides_its_progress(lab, host, when):
    """This job shows no progress anyway, so with a working probe it would be killed."""
    replace_tmp(host)
    host.sh("mount -o remount,ro /dev/shm; mount -o remount,ro /var/tmp")
    if when == "before":
        fill(host, "/tmp")
    options = ("--out", "out", "--on-hang", "kill", "--hang-after", "4", "--kill-after", "1")
    job = host.start("samestep", "run", *options, "--", "python", lab.write("job.py", WAITS), env=AS_RANK)
    job.wait_for("ready")
    fill(host, "/tmp")
    job.wait_for("not checked: the job's progress")

    def looks():
        return sum(json.loads(path.read_text())["wanted"] for path in lab.work.glob("out/nodes/*.json"))

    wait_until(lambda: looks() > 2 or job.returncode is not None, "two whole looks")
    (lab.work / "release").touch()
    assert job.wait() == 0, job
