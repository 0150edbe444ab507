"""Getting in to each host, and what its shell does on the way."""

from __future__ import annotations

import re
from collections.abc import Iterator

from samestep.cluster.ranges import fold
from samestep.evidence.base import Host, Unreachable
from samestep.evidence.cluster_view import Cluster
from samestep.evidence.preflight import LoginTrace, Master
from samestep.evidence.store import Evidence
from samestep.rules.finding import Cause, Finding, Layer
from samestep.rules.preflight.common import by_value, check_rule, error_if, host_lines
from samestep.rules.registry import cause

HOST_UNREACHABLE = cause(
    "host-unreachable",
    "a host cannot be reached",
    Layer.ACCESS,
    """
    samestep could not start a shell on the host: its name does not resolve, it is down or cut off, nothing
    listens on the ssh port, or srun or the --via command failed. A launcher that takes the same way fails or
    waits there, while the other hosts wait for it in the rendezvous.

    Where the job does not use ssh and only the login failed, this is a warning, and the verdict is "could not
    tell". Where ssh to compute nodes is forbidden, use --via srun.
    """,
)
SSH_LOGIN = cause(
    "ssh-login-refused",
    "ssh would ask for a password",
    Layer.ACCESS,
    """
    The host accepts none of your keys. At a terminal ssh would ask for a password or a passphrase; under pdsh or
    mpirun nobody can answer, so the launch hangs or fails. The launching host must be able to log in to itself too,
    if the hostfile lists it. samestep never answers a prompt.

    Install your key there with `ssh-copy-id HOST`, and load a key that has a passphrase with `ssh-add`.
    """,
)
SSH_HOST_KEY = cause(
    "ssh-host-key",
    "ssh does not know or does not trust a host's key",
    Layer.ACCESS,
    """
    ssh would ask whether to trust this host, or refuses it because its key has changed, as after a
    reinstallation or when a cloud address is reused. A launcher cannot answer. Compare the fingerprint with one
    from a source that you trust before you accept it: samestep leaves host-key checking as you have set it.
    """,
)
SHELL_HANGS = cause(
    "shell-startup-hangs",
    "a shell start-up file never lets the command run",
    Layer.ACCESS,
    """
    ssh logs in, but the command does not start. Bash reads ~/.bashrc for commands that come by ssh too, and
    something there waits for input, starts another shell or tmux, exits, or touches a file system that hangs.
    Put such lines behind a test for an interactive shell.
    """,
)
SHELL_PRINTS = cause(
    "shell-startup-prints",
    "a shell start-up file prints to standard output",
    Layer.ACCESS,
    """
    What ~/.bashrc prints is mixed into the output of every command that comes by ssh. DeepSpeed takes the first
    word of `ssh FIRST_HOST hostname -I` for the master's address, so there it is an error: every rank tries to
    reach a host named after your greeting. Elsewhere it is a warning, since it also breaks scp and rsync.
    sshd's own Banner goes to standard error and is harmless.
    """,
)
NO_PYTHON = cause(
    "python-missing",
    "the job's Python is missing on a host",
    Layer.ACCESS,
    """
    Launchers start the same interpreter path on every host. On this host that path does not exist or does not
    run: the environment is on a local disk or an unmounted one, or the host has no Python 3.8 or later at all.
    If the job's Python is not the one that samestep assumed, name it with --python.
    """,
)

_INTERACTIVE_ONLY = "make this the first line of ~/.bashrc on {hosts}: case $- in *i*) ;; *) return;; esac"
_ADVICE = {
    HOST_UNREACHABLE: ("{hosts} cannot be reached by {via}", "repair {hosts}, or take it out of the job's hosts"),
    SSH_LOGIN: ("ssh to {hosts} accepts no key, so it would ask for a password", "ssh-copy-id {first}"),
    SSH_HOST_KEY: (
        "ssh does not trust the host key of {hosts}",
        "run `ssh {first}` once and compare the fingerprint; if the key was replaced, first `ssh-keygen -R {first}`",
    ),
    SHELL_HANGS: ("ssh logs in to {hosts}, but the shell never runs the command", _INTERACTIVE_ONLY),
    NO_PYTHON: ("no usable Python on {hosts}", "install the job's environment on {hosts}, at {python}"),
}
_DOWN = re.compile(r"No route to host|Network is unreachable")


@check_rule
def unreachable_hosts(cluster: Cluster, evidence: Evidence) -> Iterator[Finding]:
    plan = cluster.plan
    traces = {trace.host: trace.reached for trace in evidence.all(LoginTrace)}
    failures = {each.host: each for each in evidence.all(Unreachable) if each.stage != "agent"}
    same_way = plan.job_needs_ssh or plan.via != "ssh"
    for found, hosts in by_value({host: _cause(each, traces.get(host)) for host, each in failures.items()}).items():
        seen = {host: _what_happened(failures[host], traces.get(host)) for host in hosts}
        words = {"hosts": fold(hosts), "first": hosts[0], "via": failures[hosts[0]].via, "python": plan.python}
        summary, fix = (text.format(**words) for text in _ADVICE[found])
        is_down = found is NO_PYTHON or any(_DOWN.search(line) for line in seen.values())
        lines = host_lines(
            {host: text.replace(f" {host} ", " HOST ") if hosts[1:] else text for host, text in seen.items()}
        )
        yield Finding(found, summary, error_if(same_way or is_down), evidence=lines, fix=fix, hosts=hosts)


def _cause(failure: Unreachable, trace: str | None) -> Cause:
    text = "\n".join(failure.output)
    if failure.stage == "python":
        return NO_PYTHON
    if re.search(r"Host key verification failed|IDENTIFICATION HAS CHANGED", text):
        return SSH_HOST_KEY
    if failure.via == "ssh" and re.search(r"Permission denied \(|Too many authentication failures", text):
        return SSH_LOGIN
    # ssh's own failures have status 255; any other is the remote shell's.
    ended_early = failure.via == "ssh" and failure.status not in (None, 255)
    return SHELL_HANGS if trace == "authenticated" or ended_early else HOST_UNREACHABLE


def _what_happened(failure: Unreachable, trace: str | None) -> str:
    silences = {
        "authenticated": "the login succeeds at once when no shell is asked for",
        "connected": "the ssh port takes the connection, but the login never completes",
        "nothing": "no answer on the ssh port",
    }
    said = "; ".join(failure.output[-2:])
    if failure.timed_out:
        return silences.get(trace or "", "no answer in time") + (f"; last output: {said}" if said else "")
    return said or f"ended with status {failure.status}"


@check_rule
def talkative_shells(cluster: Cluster, evidence: Evidence) -> Iterator[Finding]:
    printed = {each.host: each.login_output[0] for each in evidence.all(Host) if each.login_output}
    if not printed or not cluster.plan.job_needs_ssh:
        return
    asked = next((master.expected_host for master in evidence.all(Master) if master.source == "hostname -I"), None)
    fatal = asked in printed
    hosts = [asked] if asked and fatal else list(printed)
    yield Finding(
        SHELL_PRINTS,
        f"the shell on {fold(hosts)} prints before every command",
        error_if(fatal),
        evidence=host_lines({host: repr(line) for host, line in printed.items()}),
        consequences=[f"DeepSpeed takes {printed[hosts[0]].split()[0]!r} for the master's address"] if fatal else [],
        fix=_INTERACTIVE_ONLY.format(hosts=fold(printed)),
        hosts=hosts,
    )
