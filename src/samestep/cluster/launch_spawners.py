"""`srun` and `mpirun`, which start a further command on each host."""

from __future__ import annotations

import math
from typing import Mapping, Sequence

from samestep.cluster import hosts, ranges
from samestep.cluster.launch_env import Forwarding
from samestep.cluster.launch_options import Options, Syntax, number, parse_options
from samestep.errors import UsageError
from samestep.evidence.launch import Launch, LaunchFault

# Options whose value is optional are flags here: they take one only after "=".
_SRUN = Syntax(
    flags="bcast compress contiguous disable-status exact exclusive external-launcher help hold immediate "
    "kill-on-bad-exit label multi-prog nice no-allocate no-kill overcommit overlap oversubscribe preserve-env "
    "propagate pty quiet quit-on-interrupt reboot spread-job test-only unbuffered use-min-nodes verbose x11",
    valued="nodes ntasks ntasks-per-node tasks-per-node nodelist nodefile exclude export chdir jobid",
    short={
        "N": "nodes",
        "n": "ntasks",
        "w": "nodelist",
        "x": "exclude",
        "D": "chdir",
        "F": "nodefile",
        "l": "label",
        "u": "unbuffered",
        "v": "verbose",
        "Q": "quiet",
        "K": "kill-on-bad-exit",
        "k": "no-kill",
        "H": "hold",
        "O": "overcommit",
        "s": "oversubscribe",
        "E": "preserve-env",
        "X": "disable-status",
        "I": "immediate",
        "tasks-per-node": "ntasks-per-node",
    },
)
_MPIRUN = Syntax(
    flags="allow-run-as-root oversubscribe nooversubscribe tag-output timestamp-output merge-stderr-to-stdout xml "
    "report-bindings display-map display-allocation display-devel-map use-hwthread-cpus nolocal pernode bynode byslot "
    "bycore bind-to-core bind-to-socket leave-session-attached debug-daemons enable-recovery continuous "
    "get-stack-traces report-state-on-timeout noprefix verbose v quiet q d l prepend-rank genvall envall genvnone",
    pairs="mca gmca prtemca pmixmca omca genv env",
    short={
        "n": "np",
        "c": "np",
        "H": "host",
        "hosts": "host",
        "machinefile": "hostfile",
        "f": "hostfile",
        "N": "npernode",
        "ppn": "npernode",
        "wd": "wdir",
    },
    single_dash=True,
)


def read_srun(words: Sequence[str], environ: Mapping[str, str]) -> tuple[Launch, Forwarding, tuple[str, ...]]:
    """The step, its variables, and the command that it starts."""
    options = parse_options(words, _SRUN)
    listed = options.get("nodelist") or options.get("nodefile") or ""
    faults = []
    try:
        named = list(hosts.read_hostfile(listed)) if "/" in listed or "nodefile" in options else ranges.expand(listed)
        excluded = ranges.expand(options.get("exclude") or "")
    except UsageError as error:
        named, excluded = [], []
        faults.append(LaunchFault("command", True, f"srun will refuse this command: {error}", "correct the node list"))
    least, _, most = (options.get("nodes") or "").partition("-")
    tasks = options.number("ntasks")
    limits = [limit for limit in (number(most or least), tasks) if limit]
    nodes = number(least) or len(named) or number(environ.get("SLURM_JOB_NUM_NODES"))
    per_host = options.number("ntasks-per-node")
    if per_host is None and tasks is None:
        per_host, tasks = number(environ.get("SLURM_NTASKS_PER_NODE")), number(environ.get("SLURM_NTASKS"))
    launch = Launch(
        launchers=("srun",),
        spawner="srun",
        slots=dict.fromkeys(named),
        excluded=tuple(excluded),
        spawned_nodes=min(limits, default=None),
        tasks_per_host=per_host or (math.ceil(tasks / nodes) if tasks and nodes else None),
        directory=options.get("chdir"),
        slurm_job=options.get("jobid"),
        faults=tuple(faults),
    )
    return launch, _srun_forwarding(options.get("export") or environ.get("SLURM_EXPORT_ENV"), environ), options.rest


def _srun_forwarding(export: str | None, environ: Mapping[str, str]) -> Forwarding:
    items = (export or "ALL").split(",")
    return Forwarding(_named_values(items, environ), everything="ALL" in (item.upper() for item in items))


def _named_values(items: Sequence[str], environ: Mapping[str, str]) -> dict[str, str]:
    """Items are NAME=value, or NAME for the caller's value."""
    parts = [item.partition("=") for item in items]
    return {name: value if equals else environ[name] for name, equals, value in parts if equals or name in environ}


def read_mpirun(words: Sequence[str], environ: Mapping[str, str]) -> tuple[Launch, Forwarding, tuple[str, ...]]:
    """The job, its variables, and the command that it starts."""
    options = parse_options(words, _MPIRUN)
    faults = []
    try:
        slots = _mpi_slots(options)
    except UsageError as error:
        slots = {}
        faults.append(LaunchFault("hostfile", True, f"mpirun will refuse its hosts: {error}", "correct the host list"))
    per_host = 1 if "pernode" in options else options.number("npernode") or _ranks_per_node(options.get("map-by"))
    ranks = options.number("np")
    if ranks and slots and all(slots.values()) and "oversubscribe" not in options:
        offered = sum(count or 0 for count in slots.values())
        if ranks > offered and "oversubscribe" not in (options.get("map-by") or "").lower():
            summary = f"mpirun is asked for {ranks} ranks, but its hosts have {offered} slots"
            faults.append(LaunchFault("command", True, summary, "lower -np, or add slots or hosts"))
    mca = dict(setting.partition(" ")[::2] for setting in options.values.get("mca", []))
    launch = Launch(
        launchers=("mpirun",),
        spawner="mpirun",
        slots=_place(ranks, slots, per_host, by_node="bynode" in options or options.get("map-by") == "node"),
        tasks_per_host=per_host or (None if slots else ranks),
        looked_up=next((word for word in options.rest[:1] if "/" not in word), None),
        directory=options.get("wdir"),
        ssh_options=tuple(mca.get("plm_rsh_args", "").split()),
        faults=tuple(faults),
    )
    return launch, _mpi_forwarding(options, mca, environ), options.rest


def _mpi_slots(options: Options) -> dict[str, int | None]:
    if "host" in options:
        listed = hosts.parse_hostfile(",".join(options.values["host"]).split(","), "--host")
        return {name: slots or (None if "npernode" in options else 1) for name, slots in listed.items()}
    path = options.get("hostfile")
    return hosts.read_hostfile(path) if path else {}


def _ranks_per_node(mapping: str | None) -> int | None:
    parts = (mapping or "").split(":")
    return number(parts[1]) if len(parts) > 2 and (parts[0], parts[2]) == ("ppr", "node") else None


def _place(
    ranks: int | None, slots: dict[str, int | None], per_host: int | None, by_node: bool
) -> dict[str, int | None]:
    """Ranks fill each host's slots in turn, so the last hosts may get none."""
    room = {host: per_host or count for host, count in slots.items()}
    if ranks is None or not all(room.values()):
        return room
    placed: dict[str, int | None] = {}
    for index, (host, count) in enumerate(room.items()):
        share = math.ceil(ranks / (len(room) - index)) if by_node else ranks
        if taken := min(share, count or 0):
            placed[host] = taken
            ranks -= taken
    return placed


def _mpi_forwarding(options: Options, mca: Mapping[str, str], environ: Mapping[str, str]) -> Forwarding:
    items = [*options.values.get("x", []), *mca.get("mca_base_env_list", "").split(";")]
    hydra = [pair.replace(" ", "=", 1) for name in ("genv", "env") for pair in options.values.get(name, [])]
    values = {name: value for name, value in environ.items() if name.startswith("OMPI_")}
    # MPICH's launcher passes everything on, and so does Open MPI when Slurm starts its daemons.
    everything = bool(hydra) or "genvall" in options or "SLURM_JOB_ID" in environ
    return Forwarding({**values, **_named_values([*items, *hydra], environ)}, everything)
