"""Logs of ranks that never met, or could not connect to one another once they had."""

from __future__ import annotations

from collections import Counter

from samestep.evidence.address_logic import is_loopback
from samestep.rules.finding import Finding
from samestep.rules.hang.network import INTERFACE_FIX, UNREACHABLE_ADDRESS
from samestep.rules.hang.startup import DUPLICATE_RANKS, MISSING_RANKS, NO_RENDEZVOUS_HOST
from samestep.rules.logs.record import Record, on, writers
from samestep.rules.preflight.interfaces import HOSTNAME_LOOPBACK
from samestep.rules.preflight.master import MASTER_LOOPBACK, NAME_UNRESOLVED, PROXY
from samestep.rules.preflight.paths import FIREWALL, NO_ROUTE
from samestep.rules.wording import name_ranks

_START_ALL = "start the job on every host (under Slurm, with srun), or correct the world size or --nnodes"


def explain(record: Record) -> Finding | None:
    steps = (_proxy, _master, _peers, _members, _headcount)
    return next(filter(None, (step(record) for step in steps)), None)


def _proxy(record: Record) -> Finding | None:
    lines = record.last_words("jax-proxy")
    if not lines or not record.all("jax-start"):
        return None
    summary = f"JAX's ranks never met, and {lines[0].values['names'].strip()} diverts their connection"
    fix = "unset the proxy variables for the job, or add the coordinator to no_proxy"
    return record.finding(PROXY, summary, [lines[0], *record.all("jax-start")], fix, confidence="likely")


def _master(record: Record) -> Finding | None:
    lines = record.last_words("no-master")
    if not lines:
        return None
    name, port = lines[0].values["name"], lines[0].values["port"]
    waited = record.last_words("few-joined", "few-nodes")[:1]
    if unresolved := [line for line in record.all("unresolved") if line.values["name"] == name]:
        fix = f"add {name} to /etc/hosts or DNS on every host, or name the master by address (torchrun: --local-addr)"
        summary = f"the master's name {name} does not resolve{on(unresolved)}"
        return record.finding(
            NAME_UNRESOLVED, summary, [unresolved[0], *lines], fix, hosts=writers(unresolved)["hosts"]
        )
    if (name == "localhost" or is_loopback(name)) and len(record.hosts) > 1:
        summary = f"ranks{on(lines)} looked for the master at {name}, which is each host's own"
        return record.finding(MASTER_LOOPBACK, summary, lines, "set the master address to one that all hosts can reach")
    check = "`samestep check -- COMMAND` tests the names, ports and firewalls on the way"
    if waited:
        summary = f"ranks{on(lines)} could not connect to {name}:{port}, while a master waited for them"
        fix = f"give every rank the same master address and port\n{check}"
        return record.finding(UNREACHABLE_ADDRESS, summary, [lines[0], *waited], fix, confidence="likely")
    summary = f"nobody answered at the master's address, {name}:{port}"
    fix = f"see that rank 0 started, on the host that {name} stands for, and look in its log\n{check}"
    return record.finding(NO_RENDEZVOUS_HOST, summary, lines, fix, confidence="likely")


def _peers(record: Record) -> Finding | None:
    lines = record.last_words("gloo-connect", "nccl-connect")
    if not lines:
        return None
    address, why = lines[0].values.get("address", "a peer"), lines[0].values["why"].lower()
    failed = f"a rank{on(lines[:1])} could not connect to {address}"
    if address.startswith("127.0.1.") or (is_loopback(address) and len(record.hosts) > 1):
        fix = f"remove the host's own name from the {address} line of /etc/hosts, or:\n{INTERFACE_FIX}"
        return record.finding(HOSTNAME_LOOPBACK, f"{failed}, which a peer announced as its address", lines, fix)
    if "imed out" in why or "timeout" in why:
        fix = f"allow all TCP ports between the job's hosts; if the hosts have several networks:\n{INTERFACE_FIX}"
        return record.finding(FIREWALL, f"{failed}: its packets got no answer", lines, fix, confidence="likely")
    if "refused" not in why:
        fix = f"if no firewall rejects the connection:\n{INTERFACE_FIX}"
        return record.finding(NO_ROUTE, f"{failed}: there is no route to it", lines, fix, confidence="likely")
    if is_loopback(address):  # on one host, the peer has died
        return None
    summary = f"{failed}, which a peer announced: it was refused"
    return record.finding(
        UNREACHABLE_ADDRESS, summary, lines, f"if that peer was alive:\n{INTERFACE_FIX}", confidence="likely"
    )


def _members(record: Record) -> Finding | None:
    """Lightning prints each rank as it joins, and then that all have."""
    lines = record.last_words("member")
    times = Counter(int(line.values["rank"]) for line in lines)
    if 0 not in times or record.all("all-members"):
        return None
    size = int(lines[0].values["size"])
    if twice := sorted(rank for rank, number in times.items() if number > 1):
        cited = [line for line in lines if int(line.values["rank"]) == twice[0]]
        fix = "make the Trainer's num_nodes and devices agree with Slurm's --nodes and --ntasks-per-node"
        summary = f"{name_ranks(twice)} joined more than once"
        return record.finding(DUPLICATE_RANKS, summary, cited, fix, confidence="likely", ranks=twice)
    counts = record.last_words("few-joined")
    if len(times) >= size or size > 1 << 18 or any(int(line.values["joined"]) != len(times) for line in counts):
        return None
    absent = [rank for rank in range(size) if rank not in times]
    summary = f"only {len(times)} of {size} ranks came to the rendezvous; {name_ranks(absent)} did not"
    return record.finding(MISSING_RANKS, summary, [*counts[:1], *lines], _START_ALL, confidence="likely", ranks=absent)


def _headcount(record: Record) -> Finding | None:
    if lines := record.last_words("few-joined"):
        joined, size = (int(lines[0].values[key]) for key in ("joined", "size"))
        summary = f"only {joined} of {size} came to the rendezvous"
        fix = f"{_START_ALL}\nif all were started, the others' logs tell what kept them"
        came = {line.rank for line in record.all("traceback")} - {None}
        absent = [rank for rank in range(min(size, 1 << 18)) if rank not in came] if len(came) == joined else []
        data = {"joined": joined, "world_size": size}
        return record.finding(MISSING_RANKS, summary, lines, fix, confidence="likely", ranks=absent, data=data)
    if lines := record.last_words("no-address"):
        absent = sorted({int(line.values["number"]) for line in lines})
        summary = f"{name_ranks(absent)} never told the others its address, though enough processes had joined"
        fix = "see that no two processes have the same rank, and look in that rank's own output"
        return record.finding(MISSING_RANKS, summary, lines, fix, confidence="likely", ranks=absent)
    if lines := record.last_words("jax-start"):
        summary = "not all of JAX's processes reached the coordinator in time"
        fix = f"{_START_ALL}\nif all were started, `samestep check -- COMMAND` tests their way to the coordinator"
        return record.finding(MISSING_RANKS, summary, lines, fix, confidence="likely")
    if lines := record.last_words("few-nodes"):
        summary = "torchrun's rendezvous timed out before enough nodes had joined"
        fix = f"{_START_ALL}\ngive all nodes the same --rdzv-id and --rdzv-endpoint"
        return record.finding(MISSING_RANKS, summary, lines, fix, confidence="likely")
    return None
