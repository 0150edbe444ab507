"""Unusual clusters on which the job trains: `check` must raise no error."""

import pytest

from tests.check import harness
from tests.check.harness import check, deepspeed, hosts_of, mpirun, torchrun
from tests.lab import faults

CLUSTERS = []


def healthy(stage):
    CLUSTERS.append(pytest.param(stage, id=stage.__name__))


@healthy
def two_cards(lab):
    job, second = torchrun(lab), lab.add_network(mtu=9000)
    for host in job.hosts:
        host.plug(second, "eth1")
    job.env["GLOO_SOCKET_IFNAME"] = "eth1,eth0"
    return job


@healthy
def ipv6_only(lab):
    lab.add_network(ipv4=False, ipv6=True)
    return torchrun(lab, "--rdzv-backend=c10d", "--rdzv-endpoint=[fd77:1::1]:29400")


@healthy
def ping_blocked(lab):
    for host in hosts_of(lab):
        faults.block_ping(host)
    return mpirun(lab)


@healthy
def jumbo_frames(lab):
    lab.add_network(mtu=9000)
    return torchrun(lab, count=3)


@healthy
def login_banner(lab):
    for host in hosts_of(lab):
        host.start_sshd(f"Banner {lab.write('banner', 'Authorised use only')}")
        faults.shell_startup(host, "echo 'Loading modules' >&2")
    return deepspeed(lab)


@healthy
def jump_host(lab):
    job = torchrun(lab)
    (jump,) = lab.add_hosts("jump")
    (job.hosts[0].home / ".ssh/config").write_text("Host n1 n2\n ProxyJump jump\n")
    faults.drop_at_switch(lab, f"ip saddr {job.hosts[0].address} ip daddr != {jump.address} tcp dport 22")
    return job


@healthy
def docker_on_every_host(lab):
    for host in hosts_of(lab):
        faults.docker_bridge(host)
    return deepspeed(lab)


@healthy
def vxlan_overlay(lab):
    job = torchrun(lab, "--node-rank={node}", "--master-addr=10.78.0.1")
    faults.vxlan_overlay(job.hosts)
    job.env["GLOO_SOCKET_IFNAME"] = "vxlan0"
    return job


@healthy
def loopback_names_with_the_interface_set(lab):
    for host in hosts_of(lab):
        faults.hostname_on_loopback(host)
    return deepspeed(lab, GLOO_SOCKET_IFNAME="eth0")


@healthy
def ssh_on_another_port(lab):
    for host in hosts_of(lab):
        host.start_sshd("Port 2222")
    return deepspeed(lab, "--ssh_port=2222")


@healthy
def narrow_router_that_says_so(lab):
    """The hosts are on two subnets, and ICMP tells the sender of the smaller MTU between them."""
    job = torchrun(lab)
    (router,) = lab.add_hosts("router")
    far, (n1, n2) = lab.add_network(), job.hosts
    router.plug(far, "eth1")
    n2.sh("ip link del eth0")
    n2.plug(far, "eth0")
    router.sh(
        "echo 1 > /proc/sys/net/ipv4/ip_forward\n"
        "ip route add 10.77.1.2 dev eth1 mtu lock 1300; ip route add 10.77.0.1 dev eth0 mtu lock 1300"
    )
    n1.sh("ip route add 10.77.1.0/24 via 10.77.0.3")
    n2.sh("ip route add 10.77.0.0/24 via 10.77.1.3")
    for host in job.hosts:
        host.write_etc("hosts", lab.etc_hosts())
    return job


@healthy
def jax_with_an_exempted_proxy(lab):
    job = harness.jax(lab)
    job.env.update(https_proxy="http://127.0.0.1:3128", no_proxy="localhost,n1")
    return job


@healthy
def accelerate_with_a_config_file(lab):
    job = torchrun(lab)
    settings = (
        "distributed_type: MULTI_GPU\nnum_machines: 2\nnum_processes: 2\nmain_process_ip: n1\nmain_process_port: 2950\n"
    )
    lab.write("config.yaml", f"compute_environment: LOCAL_MACHINE\n{settings}")
    job.command = ["accelerate", "launch", "--config_file", "config.yaml", "--machine_rank", "{node}", "train.py"]
    return job


@pytest.mark.parametrize("stage", CLUSTERS)
def test_nothing_is_found(lab, stage):
    stage(lab).check().is_clean()


@pytest.mark.full
@pytest.mark.parametrize("stage", CLUSTERS)
def test_the_rehearsal_passes_and_the_job_trains(lab, stage):
    job = stage(lab)
    report = job.check(quick=False)
    report.is_clean()
    assert report.document["not_checked"] == []
    assert job.trains(), job.output


@pytest.mark.parametrize(
    ("inject", "code"),
    [
        (faults.hostname_on_loopback, "hostname-loopback"),
        pytest.param(lambda host: faults.firewall(host, action="reject"), "firewall", marks=pytest.mark.full),
    ],
)
def test_a_fault_in_a_direction_that_gloo_does_not_dial_is_a_warning(lab, inject, code):
    job = torchrun(lab)
    inject(job.hosts[1])
    job.check().names(code, "n2", "warning")
    assert job.trains(), job.output
    check(job.hosts[0], "--hosts", "n[1-2]").names(code, "n2")
