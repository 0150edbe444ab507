"""What the rules of `check` share: their registration, grouping of hosts, and fixes that fit the launcher."""

from __future__ import annotations

import functools
import shlex
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from samestep.cluster.ranges import fold
from samestep.evidence.base import Missing
from samestep.evidence.cluster_view import Cluster, cluster_of
from samestep.evidence.preflight import Plan
from samestep.evidence.store import Evidence
from samestep.rules.finding import Finding, Severity
from samestep.rules.registry import Rule, rule

Value = TypeVar("Value", bound=Hashable)


def check_rule(function: Callable[[Cluster, Evidence], Iterable[Finding | Missing]]) -> Rule:
    """Register a rule that speaks only on the evidence of a `check`."""

    @functools.wraps(function)
    def on_a_check(evidence: Evidence) -> Iterable[Finding | Missing]:
        cluster = evidence.view(cluster_of)
        return function(cluster, evidence) if cluster else ()

    return rule(on_a_check)


def error_if(fatal: object) -> Severity:
    return "error" if fatal else "warning"


def by_value(values: Mapping[str, Value]) -> dict[Value, list[str]]:
    """The hosts that have each value, the most common value first; on a tie, that of the earlier host."""
    groups: dict[Value, list[str]] = {}
    for host, value in values.items():
        groups.setdefault(value, []).append(host)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def odd_ones(values: Mapping[str, Hashable]) -> list[str]:
    """The hosts that differ from most."""
    return [host for hosts in list(by_value(values).values())[1:] for host in hosts]


def host_lines(values: Mapping[str, str]) -> list[str]:
    """`n[1-3]: text` for each distinct text."""
    return [f"{fold(hosts)}: {text}" for text, hosts in by_value(values).items()]


def on_hosts(commands: Mapping[str, str]) -> str:
    return "\n".join(f"on {line}" for line in host_lines(commands))


def set_variable(plan: Plan, name: str, value: str) -> str:
    """How to give every rank a variable, under this job's launcher."""
    assignment = f"{name}={shlex.quote(value)}"
    if "deepspeed" in plan.launch.launchers and plan.launch.spawner:
        return f"add to .deepspeed_env: {name}={value}"
    if plan.launch.spawner == "mpirun":
        return f"add to mpirun's options: -x {assignment}"
    if plan.launch.spawner == "srun" or len(plan.hosts) == 1:
        return f"before the launch: export {assignment}"
    hint = "" if plan.has_command else " (for DeepSpeed, in .deepspeed_env)"
    return f"before the launch, on every host{hint}: export {assignment}"


def size(count: float) -> str:
    for unit in ("bytes", "kB", "MB"):
        if count < 1024:
            return f"{count:.0f} {unit}"
        count /= 1024
    return f"{count:.1f} GB"
