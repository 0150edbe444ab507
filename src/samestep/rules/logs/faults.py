"""Faults of a host, its hardware or its settings that one line gives away."""

from __future__ import annotations

from dataclasses import dataclass

from samestep.rules.finding import Cause, Confidence, Finding, Layer
from samestep.rules.hang.settings import RANKS_DISAGREE
from samestep.rules.hang.startup import DUPLICATE_RANKS
from samestep.rules.logs.record import Record, on, writers
from samestep.rules.preflight.differences import NCCL_MISMATCH
from samestep.rules.preflight.hardware import GPU_UNHEALTHY, RDMA_DOWN, RDMA_MISMATCH
from samestep.rules.preflight.interfaces import ADDRESS_FAMILY, INTERFACE_VARIABLE
from samestep.rules.preflight.master import PORT_IN_USE
from samestep.rules.preflight.resources import LOCKED_MEMORY, OPEN_FILES, SMALL_SHM
from samestep.rules.registry import cause

STRAY_CONNECTION = cause(
    "stray-connection",
    "something other than a rank connected to NCCL's port",
    Layer.NETWORK,
    """
    NCCL listens on ports that the kernel picks, and checks a magic number on each connection. A port scanner, a
    health check, or a rank of an earlier job fails that check, and some NCCL versions then wait for ever. Ranks with
    different NCCL versions can fail it too. Keep scanners off the job's hosts, end leftover ranks, or upgrade NCCL.
    """,
)


@dataclass(frozen=True)
class Fault:
    """`summary` may use `{on}` for the hosts. With `local`, the fault lies where the line was written."""

    sign: str
    cause: Cause
    summary: str
    fix: str
    local: bool = True
    confidence: Confidence = "confirmed"


_CHECK = "`samestep check -- COMMAND`"

# These come before any rank's exception, which is then their consequence.
CERTAIN = (
    Fault(
        "port-in-use",
        PORT_IN_USE,
        "the master's port was already taken{on}",
        "choose another master port, or end its holder",
    ),
    Fault(
        "no-interface",
        INTERFACE_VARIABLE,
        "no network interface{on} matches the one asked for",
        "set GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME to a name that `ip -br addr` shows there; Gloo takes no ^",
    ),
    Fault(
        "families",
        ADDRESS_FAMILY,
        "some ranks chose an IPv4 address and others an IPv6 one",
        "make every host's name resolve to one family, or set GLOO_SOCKET_IFNAME",
        local=False,
    ),
    Fault(
        "duplicate-rank",
        DUPLICATE_RANKS,
        "two processes joined NCCL under the same rank",
        "give each host its own --node-rank, and pass the global rank rather than LOCAL_RANK",
        local=False,
    ),
    Fault(
        "sizes-differ",
        RANKS_DISAGREE,
        "ranks joined NCCL with different world sizes",
        "start every rank with the same world size",
        local=False,
    ),
    Fault(
        "shm",
        SMALL_SHM,
        "shared memory ran out{on}",
        "in Docker: --shm-size=8g or --ipc=host; in Kubernetes: an emptyDir with medium: Memory at /dev/shm",
    ),
    Fault(
        "memlock",
        LOCKED_MEMORY,
        "memory could not be registered for RDMA{on}, as when the limit on locked memory is low",
        "ulimit -l unlimited where the ranks start; in Docker: --ulimit memlock=-1; in Slurm: srun --propagate=NONE",
        confidence="likely",
    ),
    Fault("open-files", OPEN_FILES, "NCCL ran out of file descriptors{on}", "ulimit -n 65536 where the ranks start"),
    Fault(
        "gpu-fault",
        GPU_UNHEALTHY,
        "a GPU failed{on}",
        "leave that host out, and have it checked: nvidia-smi -q; dmesg | grep Xid",
    ),
    Fault(
        "fabric",
        GPU_UNHEALTHY,
        "the NVLink fabric is not usable{on}",
        "reset the GPUs and then restart nvidia-fabricmanager; until then, NCCL_NVLS_ENABLE=0",
        confidence="likely",
    ),
    Fault(
        "rdma-down",
        RDMA_DOWN,
        "an InfiniBand or RoCE port went down{on}",
        "leave that host out, and check its cable and switch port: ibstat",
    ),
    Fault(
        "rdma-gid",
        RDMA_MISMATCH,
        "an RDMA connection could not be set up{on}, as when the GID in use does not reach the peer",
        "set NCCL_IB_GID_INDEX to the RoCE v2 entry that show_gids lists, and NCCL_IB_HCA to the right cards",
        local=False,
        confidence="likely",
    ),
)

# These can also follow from a rank's death, so they count only when no rank failed by itself.
PROBABLE = (
    Fault(
        "rdma-queue",
        RDMA_MISMATCH,
        "an RDMA card{on} rejected a peer's packets, as when the two ports differ in MTU",
        f"give all ports the same active_mtu (ibv_devinfo); {_CHECK} compares them",
        local=False,
        confidence="likely",
    ),
    Fault(
        "garbled",
        NCCL_MISMATCH,
        "NCCL{on} could not make sense of a peer's greeting, as when the two have different versions",
        f"install the same NCCL on every host; {_CHECK} shows which library each one loads",
        local=False,
        confidence="likely",
    ),
    Fault(
        "stray",
        STRAY_CONNECTION,
        "something that is not one of the job's ranks connected to NCCL{on}",
        "keep port scanners and health checks off these hosts, and end the ranks of earlier jobs",
        local=False,
        confidence="likely",
    ),
)


def first_of(faults: tuple[Fault, ...], record: Record) -> Finding | None:
    for fault in faults:
        if lines := record.last_words(fault.sign):
            culprits = writers(lines) if fault.local else {}
            summary = fault.summary.format(on=on(lines))
            return record.finding(fault.cause, summary, lines, fault.fix, confidence=fault.confidence, **culprits)
    return None
