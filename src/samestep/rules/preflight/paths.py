"""Connections that fail, take another card than meant, or crawl."""

from __future__ import annotations

import ipaddress
from collections.abc import Iterator

from samestep.cluster.ranges import fold
from samestep.evidence.cluster_view import Cluster
from samestep.evidence.network import PathProbe, PathSpeed
from samestep.evidence.store import Evidence
from samestep.rules.blame import blame, blame_paths
from samestep.rules.finding import Finding, Layer
from samestep.rules.preflight.common import check_rule, error_if, host_lines, odd_ones, on_hosts
from samestep.rules.preflight.dialling import LUCK, Dialling, dialling_of
from samestep.rules.preflight.interfaces import misdirected
from samestep.rules.registry import cause

FIREWALL = cause(
    "firewall",
    "connections between hosts are blocked",
    Layer.NETWORK,
    """
    Opening the master's port is not enough. Gloo and NCCL connect ranks to each other on ports that the kernel
    picks, and neither lets you set a range. The rendezvous then succeeds and the job hangs right after it. Allow all
    TCP between the job's hosts, in the hosts' firewalls and in any security group or network policy.

    samestep connects to a listener of its own on such a port. Ping is not used, and blocking it is no fault.
    """,
    explains=("rehearsal-failed",),
)
NO_ROUTE = cause(
    "no-route",
    "a host has no working route to another",
    Layer.NETWORK,
    """
    The kernel has no route to the address that the other rank will announce, or sends to it through a card on which
    nobody answers. Both hosts can still be reachable from the machine that you launch on.

    `ip route get ADDRESS` on the first host shows the card that it uses. Mend the route, the cable or the VLAN, or
    choose a network that all hosts share with GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME.
    """,
    explains=("rehearsal-failed",),
)
WRONG_ROUTE = cause(
    "wrong-route",
    "traffic leaves by another card than the one chosen",
    Layer.NETWORK,
    """
    An interface variable only picks the address that a rank listens on. The routing table picks the card that
    packets leave by. With two cards in one subnet, or a stale route from a VPN or a container network, that is
    another card. It is an error if the connection fails, and a warning if it only takes the other network.

    `ip route get ADDRESS` shows the card. Remove the stale route, or put the two cards in different subnets.
    """,
    explains=("rehearsal-failed",),
)
SLOW_LINK = cause(
    "slow-link",
    "a link is much slower than its peers",
    Layer.NETWORK,
    """
    A collective runs at the speed of its slowest link, so one card that came up at a lower rate, a bad cable or a
    rate limit slows every step, and can look like a hang. samestep compares the rates that the cards report, and
    sends a little data over each path; those that look slow are measured again, alone. It is no benchmark: Python
    cannot fill a fast link, and RDMA is not measured.

    Compare the card's rate in `ethtool` with its peers', and look for a limit in `tc qdisc`.
    """,
)
MTU_MISMATCH = cause(
    "mtu-mismatch",
    "only some hosts use jumbo frames",
    Layer.NETWORK,
    """
    TCP agrees on the smaller size, so the job's sockets work, only less efficiently. UDP, overlays and RoCE do not
    negotiate, and lose their large packets. Give all hosts on one network the same MTU.
    """,
)

_SHOWN = 4
_SLOWER_BY = 8
_NEVER_SLOW, _ALWAYS_SLOW = 1200, 80  # Mbit/s; above the first, Python is the limit rather than the link
_WORDS = {
    "timeout": "gets no answer",
    "refused": "is refused",
    "no-route": "fails",
    "silent": "opens, but stays silent",
}


@check_rule
def failed_connections(cluster: Cluster, evidence: Evidence) -> Iterator[Finding]:
    dialling = evidence.view(dialling_of)
    elsewhere = misdirected(dialling)
    failed = [path for path in dialling.failed if elsewhere.get(path.target) != path.address]
    detours = [path for path in [*failed, *dialling.passed] if _takes_another_card(dialling, path)]
    # The replies of a host with a wrong route are lost too.
    broken = {frozenset((path.source, path.target)) for path in detours if path in failed}
    if detours:
        explained = [path for path in failed if frozenset((path.source, path.target)) in broken]
        yield _wrong_route(dialling, [path for path in detours if path in failed] or detours, explained)
        failed = [path for path in failed if frozenset((path.source, path.target)) not in broken]
    if unrouted := [path for path in failed if path.outcome == "no-route"]:
        pairs = {frozenset((path.source, path.target)) for path in unrouted}
        yield _no_route(dialling, unrouted, [path for path in failed if frozenset((path.source, path.target)) in pairs])
        failed = [path for path in failed if frozenset((path.source, path.target)) not in pairs]
    if failed:
        yield _firewall(dialling, failed)


def _own_card(dialling: Dialling, path: PathProbe) -> str | None:
    choice = dialling.chosen.get(path.source)
    return choice.interfaces[0] if choice and len(choice.interfaces) == 1 and path.used_by == choice.library else None


def _takes_another_card(dialling: Dialling, path: PathProbe) -> bool:
    own = _own_card(dialling, path)
    return bool(own and path.interface and "lo" not in (own, path.interface) and path.interface != own)


def _wrong_route(dialling: Dialling, detours: list[PathProbe], failed: list[PathProbe]) -> Finding:
    hosts = list(dict.fromkeys(path.source for path in detours))
    shown = detours[:_SHOWN]
    fixes = [f"on {p.source}: ip route replace {p.address} dev {_own_card(dialling, p)}" for p in shown]
    return Finding(
        WRONG_ROUTE,
        f"on {fold(hosts)}, traffic leaves by {detours[0].interface}, not by {_own_card(dialling, detours[0])}",
        error_if(any(map(dialling.stops_job, failed))),
        evidence=[f"{p.source} routes {p.address} ({p.target}) through {p.interface}" for p in shown] + _lines(failed),
        fix="\n".join(fixes + ["and likewise for the other hosts' addresses"] * (len(detours) > _SHOWN)),
        hosts=hosts,
    )


def _no_route(dialling: Dialling, unrouted: list[PathProbe], failed: list[PathProbe]) -> Finding:
    culprits = blame_paths(failed, dialling.passed)
    routeless = list(dict.fromkeys(path.source for path in unrouted if not path.interface))
    return Finding(
        NO_ROUTE,
        f"there is no working route {culprits.where()}",
        error_if(any(map(dialling.stops_job, failed))),
        evidence=_lines(unrouted),
        fix=f"check the cable, the VLAN and, on {unrouted[0].source}: ip route get {unrouted[0].address}",
        hosts=routeless or culprits.hosts,
    )


def _firewall(dialling: Dialling, failed: list[PathProbe]) -> Finding:
    data = [path for path in failed if not path.fixed_port]
    culprits = blame_paths(data or failed, dialling.passed)
    open_ports = [path for path in dialling.passed if path.fixed_port and path.target in culprits.hosts]
    fatal = any(map(dialling.stops_job, failed))
    seen = _lines(failed) + [f"the master's port {path.port} on {path.target} is open" for path in open_ports[:1]]
    ports = "on kernel-chosen ports" if data else f"on the master's port {failed[0].port}"
    rules = {
        path.source if path.source in culprits.senders and path.target not in culprits.hosts else path.target: path
        for path in failed
    }
    return Finding(
        FIREWALL,
        f"TCP connections {culprits.where()} are blocked {ports}",
        error_if(fatal),
        evidence=seen + ([LUCK] if not fatal and failed[0].needed else []),
        fix=on_hosts({host: _allow(dialling.cluster, host, path) for host, path in rules.items()})
        + "\nor allow all TCP between the job's hosts in ufw, firewalld, the security group or the network policy",
        hosts=culprits.hosts,
    )


def _allow(cluster: Cluster, host: str, path: PathProbe) -> str:
    """An nftables rule for the subnet that the hosts share, or else for the one peer."""
    card = cluster.networks[path.target].card(path.target_interface)
    own = [ipaddress.ip_interface(address) for address in (card.addresses if card else [])]
    subnet = next(
        (str(each.network) for each in own if str(each.ip) == path.address and each.network.num_addresses > 2), None
    )
    chain, side = ("input", "saddr") if host == path.target else ("output", "daddr")
    family = "ip6" if ":" in path.address else "ip"
    return f"nft insert rule inet filter {chain} {family} {side} {subnet or 'PEERS'} meta l4proto tcp accept"


def _lines(paths: list[PathProbe]) -> list[str]:
    lines = [
        f"from {path.source} to {path.target} ({path.address} port {path.port}) {_WORDS.get(path.outcome, 'fails')}"
        + (f": {path.error}" if path.outcome in ("no-route", "silent") else "")
        for path in paths[:_SHOWN]
    ]
    return lines + [f"and {len(paths) - _SHOWN} more paths"] * (len(paths) > _SHOWN)


@check_rule
def slow_links(cluster: Cluster, evidence: Evidence) -> Iterator[Finding]:
    dialling, speeds = evidence.view(dialling_of), evidence.all(PathSpeed)
    best = max((speed.megabits for speed in speeds), default=0)
    limit = max(min(best / _SLOWER_BY, _NEVER_SLOW), _ALWAYS_SLOW)
    fix = "check the cable, the switch port, and the output of ethtool and `tc qdisc` on {}"
    if slow := [speed for speed in speeds if speed.megabits < limit]:
        unmeasured = [(path.source, path.target) for path in dialling.passed if not path.fixed_port]
        culprits = blame([(speed.source, speed.target) for speed in slow], unmeasured)
        worst = min(speed.megabits for speed in slow)
        seen = [f"from {each.source} ({each.interface}) to {each.target}: {each.megabits:.0f} Mbit/s" for each in slow]
        yield Finding(
            SLOW_LINK,
            f"traffic {culprits.where()} runs at only {worst:.0f} Mbit/s",
            "warning",
            evidence=seen[:_SHOWN] + [f"the fastest path: {best:.0f} Mbit/s"] * (best >= limit),
            fix=fix.format(fold(culprits.hosts)),
            hosts=culprits.hosts,
            data={"megabits": round(worst, 1)},
        )
        return
    cards = {
        host: cluster.networks[host].card(each.interfaces[0])
        for host, each in dialling.chosen.items()
        if each.interfaces
    }
    rates = {host: card.megabits for host, card in cards.items() if card and card.megabits}
    if hosts := [host for host, rate in rates.items() if rate * 4 <= max(rates.values())]:
        summary = f"the card on {fold(hosts)} runs at {rates[hosts[0]]} Mbit/s, and others at {max(rates.values())}"
        yield Finding(SLOW_LINK, summary, "warning", fix=fix.format(fold(hosts)), hosts=hosts)


@check_rule
def mixed_frame_sizes(cluster: Cluster, evidence: Evidence) -> Iterator[Finding]:
    paths = {path.target: path for path in evidence.view(dialling_of).passed if path.used_by == cluster.library}
    if odd := odd_ones({host: paths[host].target_mtu > 2000 for host in cluster.networks if host in paths}):
        yield Finding(
            MTU_MISMATCH,
            f"{paths[odd[0]].target_interface} on {fold(odd)} has MTU {paths[odd[0]].target_mtu}, unlike its peers",
            "warning",
            evidence=host_lines({host: f"MTU {path.target_mtu}" for host, path in paths.items()}),
            fix="give all hosts the largest MTU that the switch carries",
            hosts=odd,
        )
