"""Whether every host will find the same master, and whether that one can listen."""

from __future__ import annotations

import ipaddress
from collections.abc import Iterator

from samestep.cluster.ranges import fold
from samestep.evidence.address_logic import is_literal, is_loopback
from samestep.evidence.cluster_view import Cluster
from samestep.evidence.preflight import HostNetwork, Master
from samestep.evidence.rank_variables import launcher_name
from samestep.evidence.store import Evidence
from samestep.rules.finding import Finding, Layer
from samestep.rules.preflight.common import check_rule, error_if, host_lines, set_variable
from samestep.rules.preflight.dialling import Dialling, dialling_of
from samestep.rules.preflight.interfaces import WRONG_INTERFACE, misdirected
from samestep.rules.registry import cause

NAME_UNRESOLVED = cause(
    "name-unresolved",
    "a name does not resolve on some hosts",
    Layer.ADDRESS,
    """
    Ranks that cannot look up the master's name retry until the rendezvous times out. With torchrun's c10d backend
    there is a second name: the workers are sent to the full host name of the first node, even if the endpoint was an
    IP address, and often only that node knows its own name. --local-addr replaces it. For a name that is
    not the master's, this is a warning.
    """,
)
NAME_CONFLICT = cause(
    "name-conflict",
    "a name means different addresses on different hosts",
    Layer.ADDRESS,
    """
    /etc/hosts or DNS disagree between hosts, typically after an address has changed or a file was copied. For the
    master's name this is an error: some ranks dial the wrong machine. For any other host's name it is a warning.

    Compare `getent hosts NAME` on the hosts, and correct /etc/hosts on those that the finding names.
    """,
)
MASTER_LOOPBACK = cause(
    "master-loopback",
    "the master's address is loopback in a job of several hosts",
    Layer.ADDRESS,
    """
    Each host takes 127.0.0.1 or localhost for itself, so the nodes never meet. That address is torchrun's and
    Accelerate's default, and stays when a command for one node is moved to several.

    Give every node the first host's name or address: `--master-addr` or `--rdzv-endpoint` for torchrun,
    `--main_process_ip` for Accelerate.
    """,
)
NO_MASTER = cause(
    "master-unrecognised",
    "no host will start the rendezvous at the master's address",
    Layer.ADDRESS,
    """
    With the c10d backend, the store is started by the node that recognises the endpoint as itself. torchrun
    compares it with the host's name and that name's addresses, never with its interfaces. So an IP address that is
    on a second card, or on a host whose name maps to 127.0.1.1, is nobody's, and all nodes wait. With the static
    backend and DeepSpeed, node 0 starts the store, so the address must be the first host's.

    Use the host's own name as the address. With c10d, `--rdzv-conf is_host=1` on that one host also settles it.
    """,
)
PORT_IN_USE = cause(
    "port-in-use",
    "the master's port is taken",
    Layer.ADDRESS,
    """
    Rank 0 cannot listen and dies, and only its log says why; the other ranks connect to whatever holds the port and
    wait. The holder is usually an earlier job that never ended. samestep reads the kernel's table of sockets, and
    does not connect to the port.

    End the holder if it is left over, or give the launcher another port.
    """,
    explains=("leftover-ranks",),
)
PROXY = cause(
    "proxy-variable",
    "a proxy variable will divert JAX's rendezvous",
    Layer.ADDRESS,
    """
    JAX reaches its coordinator by gRPC, which obeys grpc_proxy, https_proxy and http_proxy, in lower case, unless
    no_grpc_proxy or no_proxy exempts the address. A web proxy cannot reach a port inside the cluster, so
    jax.distributed.initialize() hangs. PyTorch's store and NCCL ignore these variables.

    List the coordinator's address in no_grpc_proxy, which leaves the proxy in place for downloads.
    """,
    explains=("rehearsal-failed",),
)

_SOURCES = {
    "command": "the master",
    "first host": "the coordinator",
    "fqdn": "the name that torchrun gives its workers for the master",
    "hostname -I": "the master that DeepSpeed takes from `hostname -I`",
}


@check_rule
def masters(cluster: Cluster, evidence: Evidence) -> Iterator[Finding]:
    dialling = evidence.view(dialling_of)
    # A later master is of no use while an earlier one fails.
    faults = (_fault(dialling, master) for master in evidence.all(Master))
    if finding := next(filter(None, faults), None):
        yield finding
    yield from _conflicting_names(cluster, {master.name for master in evidence.all(Master)})


def _fault(dialling: Dialling, master: Master) -> Finding | None:
    cluster = dialling.cluster
    answers = {host: found for host in cluster.networks if (found := cluster.resolves(host, master.name)) is not None}
    seen = host_lines({host: f"{master.name} is {', '.join(found) or 'unknown'}" for host, found in answers.items()})
    seen = [] if is_literal(master.name) else seen
    place = cluster.locate(master)
    home = master.expected_host or (place[0] if place else cluster.plan.hosts[0])
    what, fix = f"{master.name}, {_SOURCES[master.source]},", _master_fix(dialling, master, home)
    if lost := [host for host, found in answers.items() if not found]:
        if home in dialling.better:
            fix = f"on {fold(lost)}: echo '{dialling.better[home]} {master.name}' >> /etc/hosts\nor {fix}"
        return Finding(NAME_UNRESOLVED, f"{what} does not resolve on {fold(lost)}", evidence=seen, fix=fix, hosts=lost)
    if not cluster.spans_hosts or len({network.network_id for network in cluster.networks.values()}) < 2:
        return None
    if looped := [host for host, found in answers.items() if host != home and all(map(is_loopback, found))]:
        summary = f"{what} is loopback on {fold(looped)}, which will look for the master on itself"
        return Finding(MASTER_LOOPBACK, summary, evidence=seen, fix=fix, hosts=looped)
    dialled = {found[0] for host, found in answers.items() if host != home}
    if any(len(cluster.owners.get(each, ())) > 1 or misdirected(dialling).get(home) == each for each in dialled):
        card = cluster.networks[home].interface_of(min(dialled)) if home in cluster.networks else ""
        summary = f"{what} is on {card} of {home}, out of the others' reach"
        return Finding(
            WRONG_INTERFACE, summary, evidence=seen, fix=fix, hosts=[home], data={"interfaces": {home: card}}
        )
    if place and (astray := [host for host, found in answers.items() if not _leads_to(cluster, host, found, place[0])]):
        summary = f"{what} is another address on {fold(astray)}"
        fix = f"correct {master.name} in /etc/hosts there\nor {fix}"
        return Finding(NAME_CONFLICT, summary, evidence=seen, fix=fix, hosts=astray)
    return _unhosted(cluster, master, answers, fix) if cluster.is_whole else None


def _leads_to(cluster: Cluster, host: str, addresses: list[str], home: str) -> bool:
    return any(home in cluster.owners.get(each, ()) or (host == home and is_loopback(each)) for each in addresses)


def _unhosted(cluster: Cluster, master: Master, answers: dict[str, list[str]], fix: str) -> Finding | None:
    place = cluster.locate(master)
    if master.must_recognise_itself and not any(is_host(cluster.networks[h], master.name, answers[h]) for h in answers):
        if place:
            own = cluster.networks[place[0]]
            return Finding(
                NO_MASTER,
                f"{place[0]} has the endpoint {master.name}, but torchrun will not recognise it as its own",
                evidence=[f"its name {own.hostname} resolves to {', '.join(own.own_addresses) or 'nothing'}"],
                fix=f"give the launcher: --rdzv-endpoint={own.hostname}:{master.port}\n"
                f"or add --rdzv-conf is_host=1 to the command, on {place[0]} only",
                hosts=[place[0]],
            )
    elif place and master.expected_host not in (None, place[0]):
        summary = f"the master {master.name} is {place[0]}, but rank 0 will listen on {master.expected_host}"
        return Finding(NO_MASTER, summary, fix=fix, hosts=[str(master.expected_host)])
    elif place or cluster.plan.via not in ("ssh", "srun"):  # containers are often reached through a service address
        return None
    summary = f"the master {master.name} is none of the job's hosts"
    seen = ["it can work only if that address is forwarded to one of them"]
    # A cloud maps a host's public address to its private one, which is enough for the static backend.
    is_public = all(ipaddress.ip_address(each).is_global for found in answers.values() for each in found)
    severity = error_if(master.must_recognise_itself or not is_public)
    return Finding(NO_MASTER, summary, severity, "likely", seen, fix=fix, hosts=cluster.plan.hosts[:1])


def is_host(network: HostNetwork, name: str, addresses: list[str]) -> bool:
    """torchrun's own test."""
    named = name in ("localhost", network.hostname, network.canonical_name) or (is_literal(name) and is_loopback(name))
    return named or bool(set(addresses) & set(network.own_addresses))


def _master_fix(dialling: Dialling, master: Master, home: str) -> str:
    plan, address = dialling.cluster.plan, dialling.better.get(home, f"ADDRESS_OF_{home}")
    endpoint = f"[{address}]:{master.port}" if ":" in address else f"{address}:{master.port}"
    if master.source == "fqdn":
        return "give each node its own address with --local-addr"
    if dialling.cluster.named_framework == "jax":
        return set_variable(plan, "JAX_COORDINATOR_ADDRESS", endpoint)
    if "accelerate" in plan.launch.launchers:
        return f"give the launcher: --main_process_ip={address}"
    if plan.launch.rendezvous and plan.launch.rendezvous.by_endpoint:
        return f"give the launcher: --rdzv-endpoint={endpoint}"
    if {"torchrun", "deepspeed"} & set(plan.launch.launchers):
        return f"give the launcher: --master_addr={address}"
    return set_variable(plan, "MASTER_ADDR", address)


def _conflicting_names(cluster: Cluster, judged: set[str]) -> Iterator[Finding]:
    """The hosts' own names, which the job needs only if its program or a later command uses them."""
    for name in (name for name in cluster.networks if name not in judged):
        answers = {host: names[name] for host, names in cluster.names.items() if name in names}
        right = [host for host, found in answers.items() if _leads_to(cluster, host, found, name)]
        # A host's view of its own name is Gloo's concern, and a name that no host knows is an ssh alias.
        others = {host: found for host, found in answers.items() if host not in right and host != name}
        is_common = right not in ([], [name]) or (
            right and name == cluster.plan.hosts[0] and cluster.plan.job_needs_ssh
        )
        seen = host_lines({host: f"{name} is {', '.join(found) or 'unknown'}" for host, found in answers.items()})
        if right and (hosts := [host for host, found in others.items() if found]):
            found, summary = NAME_CONFLICT, f"on {fold(hosts)}, the name {name} does not lead to that host"
        elif is_common and (hosts := list(others)):
            found, summary = NAME_UNRESOLVED, f"the name {name} does not resolve on {fold(hosts)}"
        else:
            continue
        yield Finding(found, summary, "warning", evidence=seen, fix=f"correct {name} in /etc/hosts there", hosts=hosts)
        return  # one stale file gives the same finding for many names


@check_rule
def ports_in_use(cluster: Cluster, evidence: Evidence) -> Iterator[Finding]:
    launch = cluster.plan.launch
    for master in evidence.all(Master):
        place = cluster.locate(master)
        host = master.expected_host or (place[0] if place else cluster.plan.hosts[0])
        holder = cluster.networks[host].master_port if host in cluster.networks else None
        # A later node is expected to find node 0 listening already.
        if not holder or not holder.listening or holder.port != master.port or launch.node_rank:
            continue
        # c10d agents share a store that is already there.
        shares = launch.rendezvous and launch.rendezvous.backend == "c10d" and launcher_name(holder.command)
        who = f"process {holder.pid}: {' '.join(holder.command)[:200]}" if holder.pid else "another user's process"
        option = "--main_process_port" if "accelerate" in launch.launchers else "--master_port"
        by_option = launch.rendezvous and not launch.rendezvous.by_endpoint or "accelerate" in launch.launchers
        other = f"give the launcher: {option}={master.port + 1}" if by_option else f"use port {master.port + 1}"
        yield Finding(
            PORT_IN_USE,
            f"port {master.port} on {host} is already in use",
            error_if(not shares),
            evidence=[f"held by {who}"],
            fix=other + (f"\nor, if it is left over, on {host}: kill {holder.pid}" if holder.pid else ""),
            hosts=[host],
            data={"port": master.port, "pid": holder.pid},
        )


@check_rule
def proxies(cluster: Cluster, evidence: Evidence) -> Iterator[Finding]:
    if cluster.named_framework == "torch" or not cluster.spans_hosts:
        return
    known = [master.name for master in evidence.all(Master)]
    first = cluster.plan.hosts[0]
    guesses = [first, *(cluster.networks[first].bindable[:1] if first in cluster.networks else ())]
    diverted = {}
    for host, software in cluster.software.items():
        variables = cluster.variables(host)
        name = next((name for name in ("grpc_proxy", "https_proxy", "http_proxy") if variables.get(name)), None)
        exemptions = variables.get("no_grpc_proxy", variables.get("no_proxy", ""))
        if name and "jax" in software.versions and not any(_is_exempt(each, exemptions) for each in known or guesses):
            diverted[host] = f"{name}={variables[name]}"
    if diverted:
        listed = ",".join(dict.fromkeys(known or guesses))
        yield Finding(
            PROXY,
            f"on {fold(diverted)}, JAX will try to reach its coordinator through a proxy",
            error_if(cluster.named_framework == "jax"),
            "likely",
            evidence=host_lines(diverted),
            fix=set_variable(cluster.plan, "no_grpc_proxy", listed),
            hosts=list(diverted),
        )


def _is_exempt(name: str, exemptions: str) -> bool:
    """gRPC takes suffixes of names, and address ranges. It knows no wildcards."""
    for entry in filter(None, (entry.strip().lower() for entry in exemptions.split(","))):
        try:
            if name.lower().endswith(entry) or ipaddress.ip_address(name) in ipaddress.ip_network(entry, strict=False):
                return True
        except ValueError:
            continue
    return False
