"""Paths that carry small packets and silently drop large ones."""

from __future__ import annotations

from collections.abc import Iterator

from samestep.cluster.ranges import fold
from samestep.evidence.base import SshStall
from samestep.evidence.network import SPARE, PathProbe
from samestep.evidence.store import Evidence
from samestep.rules.blame import blame_paths
from samestep.rules.finding import Finding, Layer
from samestep.rules.registry import cause, rule

MTU_BLACK_HOLE = cause(
    "mtu-black-hole",
    "large packets between hosts are silently dropped",
    Layer.NETWORK,
    """
    Some hop between two hosts carries smaller packets than their interfaces send, and drops the larger ones
    without telling the sender. Connections open, ping works and small messages arrive. The first large
    message is resent for ever, so the job hangs in its first big collective, often the broadcast of the
    model's weights. ssh can hang in the same way.

    Usual causes: a Docker or Kubernetes network at MTU 1500 on a cloud network of 1460, a VXLAN or VPN that
    needs room for its own headers, or jumbo frames on the hosts but not on a switch port.

    samestep sends TCP segments of many sizes, each way, and reports the largest packet that arrived. Lower the
    interface's MTU to that size, or raise the MTU of the hop. `ip link set` lasts until the next boot: put the
    value in the host's or the container network's configuration too.
    """,
    explains=("rehearsal-failed", "network-black-hole", "missing-ranks", "collective-stuck", "stalled"),
)

_SHOWN = 4


@rule
def black_holes(evidence: Evidence) -> Iterator[Finding]:
    paths = [path for path in evidence.all(PathProbe) if path.used_by != SPARE]
    holes = [path for path in paths if path.outcome == "black-hole"]
    stalls = evidence.all(SshStall)
    if holes:
        yield _measured(holes, [path for path in paths if path.outcome == "ok"], stalls)
        return
    # A slow login can look like a stall. Where full-size packets were seen to pass both ways, it was one.
    passed = [path for path in paths if path.outcome == "ok" and path.used_by == "ssh"]
    cleared = {path.source for path in passed} & {path.target for path in passed}
    unexplained = [stall for stall in stalls if stall.host not in cleared]
    if unexplained:
        hosts = [stall.host for stall in unexplained]
        yield Finding(
            MTU_BLACK_HOLE,
            f"large packets between {unexplained[0].origin} and {fold(hosts)} seem to be dropped",
            "warning",
            "likely",
            evidence=[_stall_line(unexplained)],
            fix=f"compare the MTU of each hop between {unexplained[0].origin} and {fold(hosts)}, and use the lowest",
            hosts=hosts,
        )


def _measured(holes: list[PathProbe], whole: list[PathProbe], stalls: list[SshStall]) -> Finding:
    culprits = blame_paths(holes, whole)
    mtu = min(path.path_mtu or 0 for path in holes)
    ends = [end for path in holes for end in ((path.source, path.interface), (path.target, path.target_interface))]
    cards = dict.fromkeys((host, card) for host, card in ends if host in culprits.hosts and card)
    fatal = any(path.needed and not path.recovers for path in holes)
    seen = list(dict.fromkeys(map(_probe_line, holes)))
    seen[_SHOWN:] = [f"and {len(seen) - _SHOWN} more paths"] if len(seen) > _SHOWN else []
    if all(path.recovers for path in holes):
        seen.append("tcp_mtu_probing is on, so each connection stalls for some seconds and then recovers")
    return Finding(
        MTU_BLACK_HOLE,
        f"packets over {mtu} bytes {culprits.where()} never arrive",
        "error" if fatal else "warning",
        evidence=seen + ([_stall_line(stalls)] if stalls else []),
        fix=_fix(list(cards), mtu),
        hosts=culprits.hosts,
        data={"path_mtu": mtu, "interfaces": dict(cards.keys())},
    )


def _probe_line(path: PathProbe) -> str:
    return (
        f"from {path.source} ({path.interface}, MTU {path.interface_mtu}) "
        f"to {path.target} ({path.target_interface}, MTU {path.target_mtu}): "
        f"probes of {path.path_mtu} bytes arrive, probes of {(path.path_mtu or 0) + 1} do not"
    )


def _stall_line(stalls: list[SshStall]) -> str:
    hosts = fold(stall.host for stall in stalls)
    return f"plain ssh from {stalls[0].origin} to {hosts} stalled; kept to small packets, it got through"


def _fix(cards: list[tuple[str, str]], mtu: int) -> str:
    """TCP agrees on the smaller of its two ends' sizes, so lowering the culprits' MTU mends both directions."""
    hosts_by_card: dict[str, list[str]] = {}
    for host, card in cards:
        hosts_by_card.setdefault(card, []).append(host)
    lines = [f"on {fold(hosts)}: ip link set {card} mtu {mtu}" for card, hosts in hosts_by_card.items()]
    return "\n".join([*lines, f"in Docker: create the network with -o com.docker.network.driver.mtu={mtu}"])
