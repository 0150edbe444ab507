"""The user's command, started with the probe in every rank."""

from __future__ import annotations

import contextlib
import errno
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from samestep.agent import procfs
from samestep.agent import stage as stage_agent
from samestep.errors import UsageError
from samestep.evidence.base import Missing
from samestep.workflows.stage import Stage

_OPEN_MPI = ("mpirun", "mpiexec", "orterun", "prterun")
_ASSIGNMENT = re.compile(r"\w+=")


class Job:
    """`settings` reach each probe's `install`. `environment` is added on every rank of every host, where the
    launcher allows; `popen` goes to `subprocess.Popen`. The job's facts come from `stage.facts`."""

    def __init__(
        self,
        stage: Stage,
        command: Sequence[str],
        settings: Mapping[str, Any],
        environment: Mapping[str, str] | None = None,
        **popen: Any,
    ) -> None:
        self.stage = stage
        added = dict(environment or {})
        stage.configure({**settings, "environment": added})
        path = _with_site(stage.site, os.environ.get("PYTHONPATH", ""))
        variables = {**_callers_environment(), **added, "PYTHONPATH": path}
        try:
            self.process = _start(_forwarding(command, stage.site, list(added)), env=variables, **popen)
        except OSError as error:
            raise UsageError(f"cannot start {command[0]}: {error.strerror}") from error
        self.ended = threading.Event()
        threading.Thread(target=self._await_end, daemon=True).start()

    @property
    def status(self) -> int | None:
        """As `Popen.returncode`: negative after a signal, None while it runs."""
        return self.process.returncode if self.ended.is_set() else None

    def root_on(self, host: str) -> int | None:
        return self.process.pid if host == self.stage.fleet.local and not self.ended.is_set() else None

    def kill(self, grace: float = 0) -> None:
        """End the job on all hosts. With no `grace`, none of its handlers runs."""
        fleet = self.stage.fleet
        calls = {h: fleet.agents[h].start(stage_agent.end_job, self.root_on(h), grace) for h in self.stage.hosts}
        for host, survivors in fleet.gather("ending the job", calls, timeout=grace + 10).items():
            if survivors:
                fleet.evidence.add(Missing("ending the job", f"processes {survivors} outlived SIGKILL", host))
        with contextlib.suppress(OSError):
            self.process.kill()
        self.ended.wait(5)

    def _await_end(self) -> None:
        self.process.wait()
        self.ended.set()
        self.stage.wake()


def _start(words: list[str], **popen: Any) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(words, **popen)
    except OSError as error:
        if error.errno != errno.ENOEXEC:
            raise
    # A script without a #! line is run by the shell that it is typed into.
    return subprocess.Popen([shutil.which("bash") or "sh", shutil.which(words[0]) or words[0], *words[1:]], **popen)


def _callers_environment() -> dict[str, str]:
    """In the C locale Python exports an LC_CTYPE of its own, which would change how the job's tools treat text."""
    variables, at_start = dict(os.environ), procfs.environment(os.getpid())
    if "LC_CTYPE" in at_start:
        variables["LC_CTYPE"] = at_start["LC_CTYPE"]
    elif at_start:
        variables.pop("LC_CTYPE", "")
    return variables


def _with_site(site: str, path: str) -> str:
    """The second spelling tells `probe/sitecustomize.py` that the path was empty."""
    return f"{site}{os.pathsep}{path}" if path else f"/.{site}"


def _forwarding(command: Sequence[str], site: str, names: list[str]) -> list[str]:
    """The command, amended where it would drop the probe's variables on the way to the ranks."""
    words = list(command)
    if _ASSIGNMENT.match(words[0]):
        words.insert(0, "env")
    names = ["PYTHONPATH", *names]
    program = os.path.basename(words[0])
    for index, word in enumerate(words[1:], start=1):
        in_env = os.path.basename(next(w for w in reversed(words[:index]) if not _ASSIGNMENT.match(w))) == "env"
        if word.startswith("PYTHONPATH=") and (in_env or words[index - 1] == "-x"):
            words[index] = "PYTHONPATH=" + _with_site(site, word.partition("=")[2])
        elif program == "srun" and word.startswith("--export=") and not word.upper().startswith("--EXPORT=ALL"):
            kept = [name for name in word.partition("=")[2].split(",") if name.upper() != "NONE"]
            words[index] = "--export=" + ",".join([*kept, *names])
    if program.partition(".")[0] in _OPEN_MPI and _is_open_mpi(words[0]):
        unset = [name for name in names if not any(word.startswith(f"{name}=") for word in words)]
        words[1:1] = [word for name in unset for word in ("-x", name)]
    return words


def _is_open_mpi(program: str) -> bool:
    """MPICH's launcher has the same name, forwards everything, and rejects -x."""
    try:
        banner = subprocess.run([program, "--version"], capture_output=True, timeout=5, stdin=subprocess.DEVNULL)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return b"open-mpi" in banner.stdout.lower().replace(b" ", b"-") and "OMPI_MCA_mca_base_env_list" not in os.environ
