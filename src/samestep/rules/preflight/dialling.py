"""Which connections the job will really open, and how to point it at another interface."""

from __future__ import annotations

import ipaddress
from dataclasses import dataclass

from samestep.cluster.ranges import fold
from samestep.evidence.address_logic import shared_networks
from samestep.evidence.cluster_view import Cluster, cluster_of
from samestep.evidence.network import SPARE, PathProbe
from samestep.evidence.preflight import AddressChoice
from samestep.evidence.store import Evidence
from samestep.rules.preflight.common import by_value, set_variable

VARIABLES = {"Gloo": "GLOO_SOCKET_IFNAME", "NCCL": "NCCL_SOCKET_IFNAME"}
LUCK = "Gloo dials from the higher address to the lower, so this job happens to avoid that direction"


@dataclass
class Dialling:
    cluster: Cluster
    chosen: dict[str, AddressChoice]  # by the library that carries the collectives
    failed: list[PathProbe]  # connections of the job's that could not be made
    passed: list[PathProbe]
    better: dict[str, str]  # an address for each host on a network that all reach, if there is one
    better_was_tried: bool

    def dials(self, source: str, target: str) -> bool:
        """Without a command any library may follow, so every direction counts."""
        ends = [self.chosen[host].addresses if host in self.chosen else [] for host in (source, target)]
        if self.cluster.library != "Gloo" or not self.cluster.plan.has_command or {len(end) for end in ends} != {1}:
            return True
        own, other = (ipaddress.ip_address(end[0]).packed for end in ends)
        return own >= other or len(own) != len(other)

    def stops_job(self, path: PathProbe) -> bool:
        return path.needed and (path.used_by != "Gloo" or self.dials(path.source, path.target))

    def interface_fix(self, library: str) -> str:
        cluster, variable = self.cluster, VARIABLES[library]
        if not self.better:
            return f"set {variable} to an interface on which all hosts reach each other"
        if library == "Gloo" and cluster.framework == "jax":
            return "JAX uses the address of each host's own name, so correct that in /etc/hosts"
        cards = by_value({host: cluster.networks[host].interface_of(address) for host, address in self.better.items()})
        others = {card.name for network in cluster.networks.values() for card in network.interfaces} - set(cards)
        exact = "=" if library == "NCCL" and any(other.startswith(tuple(cards)) for other in others) else ""
        if len(cards) == 1:
            return set_variable(cluster.plan, variable, exact + next(iter(cards)))
        return "\n".join(
            f"for the ranks on {fold(hosts)}: export {variable}={exact}{card}" for card, hosts in cards.items()
        )


def dialling_of(evidence: Evidence) -> Dialling:
    cluster = evidence.view(cluster_of)
    assert cluster
    paths = [path for path in evidence.all(PathProbe) if path.used_by != "ssh"]
    broken = [path for path in paths if path.outcome not in ("ok", "black-hole")]
    closed = {path.address for path in broken if not path.fixed_port}
    opened = {path.address for path in paths if path.outcome == "ok"}
    networks = shared_networks(cluster.networks)
    working = [network for network in networks if not closed & set(network.values())]
    tried = [network for network in working if opened & set(network.values())]
    return Dialling(
        cluster,
        {choice.host: choice for choice in evidence.all(AddressChoice) if choice.needed},
        [path for path in broken if path.used_by != SPARE],
        [path for path in paths if path.outcome in ("ok", "black-hole") and path.used_by != SPARE],
        next(iter(tried or working or networks), {}),
        bool(tried),
    )
