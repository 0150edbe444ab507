"""One real fault each: `check` names it first, with its host; the real job fails; after the fix it trains."""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass

import pytest

from tests.check import harness
from tests.check.harness import Job, apply_fix, deepspeed, mpirun, torchrun
from tests.lab import faults
from tests.lab.host import SYSTEM_PATH, VENV_BIN

C10D = ("--rdzv-backend=c10d", "--rdzv-id=job")
FAULTS = []


@dataclass
class Staged:
    job: Job
    code: str
    hosts: str
    repair: Callable | None = None  # what the fix says, where that is advice rather than a line to paste


def fault(stage):
    FAULTS.append(pytest.param(stage, id=stage.__name__))


def slow_fault(stage):
    FAULTS.append(pytest.param(stage, id=stage.__name__, marks=pytest.mark.full))


def replace_word(job, old, new):
    job.command[job.command.index(old)] = new


@fault
def sshd_is_down(lab):
    job = deepspeed(lab)
    job.hosts[1].stop_sshd()
    return Staged(job, "host-unreachable", "n2", job.hosts[1].start_sshd)


@slow_fault
def host_drops_everything(lab):
    job = mpirun(lab)
    faults.drop_at_switch(lab, f"ip daddr {job.hosts[1].address}")
    return Staged(job, "host-unreachable", "n2", lambda: lab.switch.sh("nft flush ruleset"))


@fault
def ssh_asks_for_a_password(lab):
    job = mpirun(lab)
    job.hosts[1].start_sshd("AuthorizedKeysFile none", "PasswordAuthentication yes")
    return Staged(job, "ssh-login-refused", "n2", job.hosts[1].start_sshd)


@fault
def host_key_has_changed(lab):
    job = mpirun(lab)
    (job.hosts[0].home / ".ssh/config").write_text("Host n2\n GlobalKnownHostsFile /dev/null\n")
    known = job.hosts[0].home / ".ssh/known_hosts"
    known.write_text("n2 " + (lab.keys / "user.pub").read_text())
    return Staged(job, "ssh-host-key", "n2", lambda: known.write_text("n2 " + (lab.keys / "host.pub").read_text()))


@slow_fault
def bashrc_hangs(lab):
    job = mpirun(lab)
    faults.shell_startup(job.hosts[1], "sleep 1000")
    return Staged(job, "shell-startup-hangs", "n2")


@fault
def bashrc_exits(lab):
    job = mpirun(lab)
    faults.shell_startup(job.hosts[1], "exit 3")
    return Staged(job, "shell-startup-hangs", "n2")


@fault
def bashrc_greets_deepspeed(lab):
    job = deepspeed(lab)
    faults.shell_startup(job.hosts[0], "echo Welcome back")
    return Staged(job, "shell-startup-prints", "n1")


@fault
def environment_is_not_mounted(lab):
    job = mpirun(lab)
    faults.hide(job.hosts[1], sys.prefix)
    return Staged(job, "python-missing", "n2", lambda: job.hosts[1].sh(f"umount {sys.prefix}"))


@fault
def no_python_at_all(lab):
    job = deepspeed(lab)
    faults.hide(job.hosts[1], sys.prefix)
    (lab.work / "bin").mkdir()
    (lab.work / "bin/sh").symlink_to("/bin/sh")
    job.hosts[1].start_sshd(f"SetEnv PATH={lab.work}/bin")
    return Staged(job, "python-missing", "n2", lambda: job.hosts[1].sh(f"umount {sys.prefix}"))


@fault
def mpirun_finds_another_python(lab):
    job = mpirun(lab)
    replace_word(job, sys.executable, "python3")
    job.hosts[1].start_sshd("SetEnv PATH=/usr/bin:/bin")
    return Staged(job, "python-missing", "n2")


@fault
def pdsh_is_missing(lab):
    job = deepspeed(lab)
    pdsh = shutil.which("pdsh", path=SYSTEM_PATH)
    faults.replace(job.hosts[0], pdsh, lab.write("not-executable", ""))
    return Staged(job, "launcher-missing", "n1", lambda: job.hosts[0].sh(f"umount {pdsh}"))


@fault
def working_directory_is_local(lab):
    job = deepspeed(lab)
    job.directory = "/tmp/project"
    copy = f"cp -r {lab.work} /tmp/project"
    job.hosts[0].sh(copy)
    return Staged(job, "path-missing", "n2", lambda: job.hosts[1].sh(copy))


@fault
def script_is_local(lab):
    job = mpirun(lab)
    replace_word(job, "train.py", "/tmp/train.py")
    job.hosts[0].sh("cp train.py /tmp")
    return Staged(job, "path-missing", "n2", lambda: job.hosts[1].sh("cp train.py /tmp"))


@fault
def torch_is_not_installed(lab):
    job = mpirun(lab)
    (packages,) = VENV_BIN.parent.glob("lib/python*/site-packages")
    faults.hide(job.hosts[1], packages)
    return Staged(job, "package-missing", "n2", lambda: job.hosts[1].sh(f"umount {packages}"))


@fault
def hostfile_has_bare_names(lab):
    job = deepspeed(lab)
    lab.write("hostfile", "n1 slots=1\nn2\n")
    return Staged(job, "hostfile-rejected", "n1", lab.hostfile)


@fault
def include_names_a_stranger(lab):
    job = deepspeed(lab, "--include=n1,n2")
    return Staged(job, "launch-command-rejected", "n1", lambda: replace_word(job, "--include=n1,n2", "--include=n1@n2"))


@fault
def blank_line_in_deepspeed_env(lab):
    job = deepspeed(lab)
    lab.write(".deepspeed_env", lab.deepspeed_env().read_text() + "\n")
    return Staged(job, "deepspeed-env-rejected", "n1", lab.deepspeed_env)


@fault
def comment_in_deepspeed_env(lab):
    job = deepspeed(lab, **{"# NCCL_DEBUG": "INFO"})
    return Staged(job, "deepspeed-env-rejected", "n1", lab.deepspeed_env)


@fault
def waits_for_a_third_node(lab):
    job = torchrun(lab)
    replace_word(job, "--nnodes=2", "--nnodes=3")
    return Staged(job, "node-count-mismatch", "", lambda: replace_word(job, "--nnodes=3", "--nnodes=2"))


@fault
def hostnames_on_loopback(lab):
    job = torchrun(lab, count=3)
    for host in job.hosts[1:]:
        faults.hostname_on_loopback(host)
    return Staged(job, "hostname-loopback", "n[2-3]")


@fault
def own_names_do_not_resolve(lab):
    job = deepspeed(lab)
    for host in job.hosts:
        host.sh(f"echo pod-{host.number} > /proc/sys/kernel/hostname")
    return Staged(job, "hostname-loopback", "n[1-2]")


@fault
def interface_variable_is_left_behind(lab):
    job = deepspeed(lab)
    for host in job.hosts:
        faults.hostname_on_loopback(host)
    job.env["GLOO_SOCKET_IFNAME"] = "eth0"
    return Staged(job, "variable-not-forwarded", "n[1-2]")


@fault
def interface_has_another_name(lab):
    job = torchrun(lab)
    job.env["GLOO_SOCKET_IFNAME"] = "ens5"
    return Staged(job, "interface-variable", "n[1-2]")


@fault
def nccl_syntax_given_to_gloo(lab):
    return Staged(deepspeed(lab, GLOO_SOCKET_IFNAME="^lo"), "interface-variable", "n[1-2]")


@fault
def names_lead_to_docker0(lab):
    job = torchrun(lab, "--node-rank={node}", "--master-addr=10.77.0.1")
    for host in job.hosts:
        faults.docker_bridge(host)
        host.write_etc("hosts", lab.etc_hosts(**{host.name: "172.17.0.1"}))
    return Staged(job, "wrong-interface", "n[1-2]")


@fault
def name_leads_to_a_vpn(lab):
    job = torchrun(lab)
    job.hosts[1].sh("ip tuntap add tun0 mode tun; ip addr add 10.8.0.2/24 dev tun0; ip link set tun0 up")
    job.hosts[1].write_etc("hosts", lab.etc_hosts(n2="10.8.0.2"))
    return Staged(job, "wrong-interface", "n2")


@fault
def deepspeed_takes_a_bridge_for_the_master(lab):
    job = deepspeed(lab)
    first = job.hosts[0]
    faults.docker_bridge(first, "virbr0", "192.168.122.1/24")
    first.sh("ip link del eth0")
    first.plug(lab.networks[0], "eth0")
    return Staged(job, "wrong-interface", "n1")


@fault
def one_host_on_ipv6(lab):
    lab.add_network(ipv6=True)
    job = torchrun(lab, count=3)
    job.hosts[2].write_etc("hosts", lab.etc_hosts(n3=job.hosts[2].cards["eth0"].addresses[1]))
    return Staged(job, "address-family-mismatch", "n3")


@fault
def master_is_unknown_on_one_host(lab):
    job = torchrun(lab)
    job.hosts[1].write_etc("hosts", lab.etc_hosts(n1=None))
    return Staged(job, "name-unresolved", "n2")


@fault
def only_the_first_node_knows_its_full_name(lab):
    job = torchrun(lab, *C10D, "--rdzv-endpoint=10.77.0.1:29400")
    job.hosts[0].write_etc("hosts", lab.etc_hosts().replace(" n1\n", " n1.internal n1\n"))
    return Staged(job, "name-unresolved", "n2")


@fault
def stale_address_for_the_master(lab):
    job = torchrun(lab, count=3)
    job.hosts[2].write_etc("hosts", lab.etc_hosts(n1="10.77.0.99"))
    return Staged(job, "name-conflict", "n3", lambda: job.hosts[2].write_etc("hosts", lab.etc_hosts()))


@fault
def master_left_at_its_default(lab):
    return Staged(torchrun(lab, "--node-rank={node}"), "master-loopback", "n2")


@fault
def endpoint_on_a_second_card(lab):
    job = torchrun(lab, *C10D, "--rdzv-endpoint=10.77.1.1:29400")
    second = lab.add_network()
    for host in job.hosts:
        host.plug(second, "eth1")
    return Staged(job, "master-unrecognised", "n1")


@fault
def master_is_the_second_host(lab):
    return Staged(deepspeed(lab, "--master_addr=n2"), "master-unrecognised", "n1")


@fault
def port_is_taken(lab):
    job = torchrun(lab)
    holder = "import socket, time; s = socket.create_server(('', 29500)); print('held', flush=True); time.sleep(999)"
    job.hosts[0].start_service("python", "-c", holder).wait_for("held")
    return Staged(job, "port-in-use", "n1")


@fault
def proxy_diverts_jax(lab):
    job = harness.jax(lab)
    job.env["https_proxy"] = "http://127.0.0.1:3128"
    return Staged(job, "proxy-variable", "n[1-2]")


@slow_fault
def firewall_passes_only_the_master_port(lab):
    job = torchrun(lab, count=3)
    faults.firewall(job.hosts[1], allow=(22, 29500))
    return Staged(job, "firewall", "n2")


@fault
def firewall_rejects(lab):
    job = torchrun(lab)
    faults.firewall(job.hosts[0], allow=(22, 29500), action="reject")
    return Staged(job, "firewall", "n1")


@fault
def master_port_alone_is_closed(lab):
    job = torchrun(lab)
    faults.firewall(job.hosts[0], allow=(22, "30000-65535"), action="reject")
    return Staged(job, "firewall", "n1")


@slow_fault
def one_link_is_cut(lab):
    job = torchrun(lab, count=4)
    faults.cut_between(job.hosts[1], job.hosts[3])
    return Staged(job, "firewall", "n2,n4", lambda: lab.switch.sh("nft flush ruleset"))


@slow_fault
def route_is_missing(lab):
    job = torchrun(lab, count=3)
    job.hosts[2].sh("ip route add unreachable 10.77.0.2")
    return Staged(job, "no-route", "n3", lambda: job.hosts[2].sh("ip route del unreachable 10.77.0.2"))


@slow_fault
def stale_route_through_a_bridge(lab):
    job = torchrun(lab, count=3)
    faults.docker_bridge(job.hosts[2])
    job.hosts[2].sh("ip route add 10.77.0.2 dev docker0")
    return Staged(job, "wrong-route", "n3")


@slow_fault
def vxlan_without_room_for_its_headers(lab):
    job = torchrun(lab, "--node-rank={node}", "--master-addr=10.78.0.1")
    faults.vxlan_overlay(job.hosts)
    faults.drop_at_switch(lab, "ip length > 1460")
    job.env["GLOO_SOCKET_IFNAME"] = "vxlan0"
    return Staged(job, "mtu-black-hole", "n[1-2]")


@fault
def killed_build_left_a_lock(lab):
    job = torchrun(lab)
    job.env["TORCH_EXTENSIONS_DIR"] = "/tmp/extensions"
    build = """
    from torch.utils.cpp_extension import load_inline
    load_inline("tiny", "int one() { return 1; }", is_python_module=False, no_implicit_headers=True)
    """
    lab.write("train.py", build + harness.TORCH_PROGRAM)
    job.hosts[1].sh("mkdir -p /tmp/extensions/tiny; touch /tmp/extensions/tiny/lock")
    return Staged(job, "stale-build-lock", "n2")


@pytest.mark.parametrize("stage", FAULTS)
def test_the_fault_is_named_first(lab, stage):
    staged = stage(lab)
    report = staged.job.check()
    report.names(staged.code, staged.hosts)
    assert [finding["severity"] for finding in report.findings].count("error") == 1, report


@pytest.mark.full
@pytest.mark.parametrize("stage", FAULTS)
def test_the_job_fails_and_trains_after_the_fix(lab, stage):
    staged = stage(lab)
    job = staged.job
    finding = job.check().findings[0]
    assert not job.trains(patience=20), job.output
    lab.kill_jobs()

    if staged.repair:
        staged.repair()
    else:
        apply_fix(lab, finding, job)
    job.check().has_no_error()
    assert job.trains(), job.output
