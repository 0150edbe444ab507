"""Replays how Gloo, NCCL and the launchers choose their addresses, from facts about a host."""

from __future__ import annotations

import ipaddress
from collections.abc import Mapping

from samestep.evidence.address_logic import nccl_matches
from samestep.evidence.network import Interface
from samestep.evidence.preflight import AddressChoice, HostNetwork
from samestep.recipes.stack import Version

_NCCL_MOST_INTERFACES = 16
_NCCL_SKIPS_IDLE_CARDS = (2, 28, 3)  # this version also began to avoid virbr


def gloo(network: HostNetwork, variables: Mapping[str, str], needed: bool) -> AddressChoice:
    """Exact names from the variable; else the first address of the hostname that binds; else loopback."""
    variable = variables.get("GLOO_SOCKET_IFNAME", "")
    if len(variable) <= 1:
        address = next(iter(network.bindable), "127.0.0.1")
        return AddressChoice(network.host, "Gloo", needed, "", [network.interface_of(address)], [address])
    choice = AddressChoice(network.host, "Gloo", needed, variable)
    cards = {card.name: card for card in network.interfaces if card.addresses}
    for name in variable.removesuffix(",").split(","):
        if name in cards:
            choice.interfaces.append(name)
            choice.addresses.append(cards[name].bare_addresses[0])
        else:
            choice.unmatched.append(name)
    return choice


def nccl(network: HostNetwork, variables: Mapping[str, str], needed: bool, version: Version | None) -> AddressChoice:
    """The first interface carries the bootstrap, and without RDMA any of them may carry data."""
    recent = version is None or version >= _NCCL_SKIPS_IDLE_CARDS
    family = {"AF_INET": 4, "AF_INET6": 6}.get(variables.get("NCCL_SOCKET_FAMILY", ""))
    candidates = [
        (card.name, address)
        for card, address in _in_getifaddrs_order(network)
        if address != "::1" and family in (None, 6 if ":" in address else 4) and (card.running or not recent)
    ]
    variable = variables.get("NCCL_SOCKET_IFNAME", "")
    variable = variable if len(variable) > 1 else ""
    defaults = ["ib", "^docker,lo,virbr" if recent else "^docker,lo", "docker", "lo", "virbr"]
    for pattern in [variable] if variable else defaults:
        found: dict[str, str] = {}
        for name, address in candidates:
            if nccl_matches(pattern, name) and len(found) < _NCCL_MOST_INTERFACES:
                found.setdefault(name, address)
        if found:
            return AddressChoice(network.host, "NCCL", needed, variable, list(found), list(found.values()))
    return AddressChoice(network.host, "NCCL", needed, variable, unmatched=[variable] if variable else [])


def first_of_hostname_i(network: HostNetwork) -> str | None:
    """DeepSpeed's master. `hostname -I` leaves out loopback, link-local IPv6 and cards that are down."""
    for card, address in _in_getifaddrs_order(network):
        if card.up and card.name != "lo" and not (":" in address and ipaddress.ip_address(address).is_link_local):
            return address
    return None


def _in_getifaddrs_order(network: HostNetwork) -> list[tuple[Interface, str]]:
    pairs = [(card, address) for card in network.interfaces for address in card.bare_addresses]
    return sorted(pairs, key=lambda pair: ":" in pair[1])
