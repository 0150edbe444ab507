"""Connections of a job that carry nothing any more, or never opened."""

from __future__ import annotations

from samestep.cluster.ranges import fold
from samestep.evidence.address_logic import is_loopback
from samestep.evidence.base import Missing, Unreachable
from samestep.evidence.lifecycle import LOOK, Scope
from samestep.evidence.sockets import Connection, ListeningSocket
from samestep.rules.blame import blame
from samestep.rules.finding import Finding, Layer
from samestep.rules.hang.activity import Doing
from samestep.rules.hang.phrases import finding
from samestep.rules.hang.scene import Scene
from samestep.rules.preflight.paths import FIREWALL
from samestep.rules.registry import cause
from samestep.rules.wording import duration, name_ranks

NETWORK_BLACK_HOLE = cause(
    "network-black-hole",
    "a connection between ranks has stopped delivering",
    Layer.SYMPTOM,
    """
    A rank keeps resending data that its peer never acknowledges, although both hosts are up. Something between them
    drops the packets: a failed link or switch port, a firewall rule that changed, or a NAT that forgot the
    connection. TCP retries for about 15 minutes before it fails. Where only large packets are lost, samestep
    reports mtu-black-hole instead. `samestep check` tests every path.
    """,
)
HOST_LOST = cause(
    "host-lost",
    "a host of the job has stopped answering",
    Layer.NETWORK,
    """
    Neither the job's connections nor samestep reach the host. It has crashed, was preempted, or lost its link. No
    reset is sent in such a case, so its peers wait until their timeout. Restart the job without that host, and end
    the ranks that may still be running there.
    """,
)
UNREACHABLE_ADDRESS = cause(
    "unreachable-address",
    "ranks are told to connect to an address that they cannot reach",
    Layer.ADDRESS,
    """
    Each rank announces an address to the others. Gloo takes the one that the hostname resolves to, and NCCL that of
    the first interface that it likes. When this is loopback, a container bridge or a private network, the others
    connect in vain. The same goes for a master address that leads to none of the job's hosts.

    Name the interface that all hosts share in GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME, correct /etc/hosts, or
    correct the master address. `samestep check` replays these choices before a launch.
    """,
)

INTERFACE_FIX = "set GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME to the interface that all hosts share"


def stuck_connections(scene: Scene) -> list[Connection]:
    return [each for each in scene.peer_connections if each.is_stuck]


def explain(scene: Scene) -> Finding | None:
    if lost := _lost_hosts(scene):
        return lost
    if stuck := stuck_connections(scene):
        return _black_hole(scene, stuck)
    dialling = [each for each in scene.peer_connections if each.state == "SYN_SENT" and each.retransmits]
    return _unanswered(scene, dialling) if dialling else _misleading_address(scene)


def _lost_hosts(scene: Scene) -> Finding | None:
    """A host that refuses a login is up. One that gives no answer, and whose ranks the others miss, is lost."""
    evidence = scene.evidence
    never_reached = [each.host for each in evidence.all(Unreachable) if _no_answer(each)]
    dropped = [each for each in evidence.all(Missing) if each.what == LOOK and each.host not in scene.looked_at]
    silent = {*never_reached, *(each.host for each in dropped if each.host)}
    ranks = [n for n, rank in scene.ranks.items() if rank.host in silent and not (rank.ending and rank.ending.is_known)]
    stuck = [each for each in stuck_connections(scene) if each.peer_address not in scene.owners]
    # ssh to a node may simply be barred. Silence counts by itself only from a host that should have answered.
    named = any(scope.hosts_named for scope in evidence.all(Scope))
    telling = (named and never_reached) or any("answer" in each.why for each in dropped)
    running = any(scene.activities[number].doing is not Doing.RENDEZVOUS for number in scene.waiters)
    all_wait = len(scene.waiters) == sum(rank.node is not None for rank in scene.ranks.values())
    if not (silent and (ranks or scene.absent) and (stuck or (telling and running and all_wait))):
        return None
    hosts = scene.hosts_of(ranks) or sorted(silent)
    return finding(
        scene,
        HOST_LOST,
        f"{fold(hosts)} has stopped answering, with {name_ranks(ranks or scene.absent)}",
        ranks or scene.absent,
        waiting=scene.waiters,
        deadlock=True,
        hosts=hosts,
        confidence="confirmed" if stuck else "likely",
        evidence=[f"samestep gets no answer from {fold(hosts)}", *(_resending(scene, each) for each in stuck[:2])],
        fix=f"check the power and the link of {fold(hosts)}, and restart the job without it",
    )


def _no_answer(host: Unreachable) -> bool:
    words = " ".join(host.output).lower()
    return host.stage == "login" and (host.timed_out or "no route" in words or "timed out" in words)


def _host_at(scene: Scene, connection: Connection) -> str | None:
    owners = [host for host in scene.owners.get(connection.peer_address, ()) if host != connection.host]
    return owners[0] if len(owners) == 1 and not is_loopback(connection.peer_address) else None


def _party(scene: Scene, host: str, pid: int | None) -> str:
    rank = scene.job.owner_of(host, pid)
    return f"rank {rank.number} on {host}" if rank else host


def _resending(scene: Scene, connection: Connection) -> str:
    far = (connection.peer_address, connection.peer_port, connection.port)
    peer = next((each for each in scene.connections if (each.address, each.port, each.peer_port) == far), None)
    size = min(connection.segment_bytes or connection.send_queue, connection.send_queue)
    span = duration(connection.unanswered_seconds) if connection.unanswered_seconds else "a while"
    target = _party(scene, peer.host, peer.pid) if peer else connection.peer_address
    sender = _party(scene, connection.host, connection.pid)
    return f"{sender} has resent the same {size}-byte segment to {target} for {span}"


def _black_hole(scene: Scene, stuck: list[Connection]) -> Finding:
    pairs = [(each.host, _host_at(scene, each) or each.peer_address) for each in stuck]
    hosts = sorted(set.intersection(*map(set, pairs))) or blame(pairs, []).hosts
    return finding(
        scene,
        NETWORK_BLACK_HOLE,
        _resending(scene, stuck[0]),
        [],
        waiting=scene.waiters,
        hosts=hosts,
        evidence=[f"{stuck[0].send_queue} bytes wait to be acknowledged", *(_resending(scene, c) for c in stuck[1:4])],
        fix=f"check the link, the switch and any firewall between {' and '.join(pairs[0])}: samestep check --hosts ...",
    )


def _unanswered(scene: Scene, dialling: list[Connection]) -> Finding:
    first = dialling[0]
    target = f"{first.peer_address} port {first.peer_port}"
    attempt = f"{_party(scene, first.host, first.pid)} gets no answer from {target}"
    listener = next((each for each in scene.evidence.all(ListeningSocket) if each.port == first.peer_port), None)
    host = _host_at(scene, first)
    near = scene.owners.get(first.address, [first.host])[0]
    # If the two hosts talk on this very address through another port, the address is right and the port is barred.
    talking = any(c.state == "ESTABLISHED" and c.peer_address == first.peer_address for c in scene.connections)
    other_way = any(
        c.state == "ESTABLISHED" and c.host == near and _host_at(scene, c) == host for c in scene.connections
    )
    reverse = any(
        c.state == "ESTABLISHED" and c.address == first.peer_address and _host_at(scene, c) for c in scene.connections
    )
    if host and (talking or reverse or not other_way):
        return finding(
            scene,
            FIREWALL,
            f"connections from {first.host} to {host} on port {first.peer_port} are dropped",
            [],
            waiting=scene.waiters,
            hosts=[host],
            confidence="confirmed" if talking or reverse else "likely",
            evidence=[attempt, *([f"{_party(scene, listener.host, listener.pid)} listens there"] if listener else [])],
            fix=f"on {host}: allow TCP from the job's hosts on all ports, since ranks listen on kernel-chosen ones",
            data={"port": first.peer_port},
        )
    announcer = (
        scene.job.owner_of(listener.host, listener.pid) if listener and listener.address == first.peer_address else None
    )
    return finding(
        scene,
        UNREACHABLE_ADDRESS,
        f"rank {announcer.number} on {announcer.host} announces {first.peer_address}, which {first.host} cannot reach"
        if announcer
        else f"{first.host} cannot reach {target}",
        [announcer.number] if announcer else [],
        waiting=scene.waiters,
        hosts=[announcer.host if announcer else first.host],
        confidence="confirmed" if announcer else "likely",
        evidence=[attempt],
        fix=INTERFACE_FIX if announcer else "correct the master address, or the route or firewall on the way to it",
        data={"address": first.peer_address},
    )


def _misleading_address(scene: Scene) -> Finding | None:
    """An address that means another machine to each host. Connections to it are refused, and so leave no socket."""
    if len(scene.hosts_of(scene.ranks)) < 2:
        return None
    for listener in scene.evidence.all(ListeningSocket):
        if is_loopback(listener.address) or len(scene.owners.get(listener.address, ())) > 1:
            rank = scene.job.owner_of(listener.host, listener.pid)
            process = rank.node.process if rank and rank.node else None
            if rank and process and process.gloo_groups and scene.activities[rank.number].doing is Doing.RENDEZVOUS:
                return finding(
                    scene,
                    UNREACHABLE_ADDRESS,
                    f"rank {rank.number} on {rank.host} announces {listener.address}, which no other host can use",
                    [rank.number],
                    waiting=scene.waiters,
                    fix=f"{INTERFACE_FIX}\nor map {rank.host} to its real address in its /etc/hosts",
                    data={"address": listener.address},
                )
    return None
