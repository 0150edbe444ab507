"""The probe, staged on every host, and the facts that come back from it."""

from __future__ import annotations

import contextlib
import functools
import itertools
import json
import os
import queue
import shutil
import threading
import time
from collections.abc import Iterable, Iterator
from typing import Any

from samestep.agent import private, spool, stage
from samestep.cluster import bundle, local_copy
from samestep.cluster.fleet import Fleet
from samestep.cluster.session import Agent
from samestep.evidence.base import Missing
from samestep.evidence.codec import Malformed, decode_fact
from samestep.evidence.probed import LauncherHosts, ProbeFact

_PARENTS = ("/tmp", "/var/tmp", "/dev/shm")
_ENOUGH_BYTES = 64 << 20
_SECONDS = 20
_REGAIN_SECONDS = 10
_PROBE_RETURN_SECONDS = 0.6  # two of its ticks, in which it finds the new spool


class Stage:
    """Lasts as long as its fleet, which must include this machine, and serves one job after another."""

    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self.hosts: list[str] = []
        self.folder = f"{_roomiest_parent()}/samestep-{os.urandom(9).hex()}"
        self.site = f"{self.folder}/site"
        self._settings: dict[str, Any] = {}
        self._facts: queue.SimpleQueue[ProbeFact | None] = queue.SimpleQueue()
        self._flush_numbers = itertools.count()
        self._flushed: dict[tuple[str, int], threading.Event] = {}
        self._followers: dict[str, Agent] = {}
        self._is_taken = False
        self._is_ahead = False
        if fleet.agents:
            self._install(list(fleet.agents))
        if self._is_taken:  # Python there would run whatever that user has put in it, so the job goes unwatched
            self.site, self.hosts, self._followers = os.devnull, [], {}

    def configure(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        if self._is_ahead:
            with contextlib.suppress(OSError), open(f"{self.folder}/settings.json", "w") as file:
                json.dump(settings, file)
        self._on_hosts("configuring the probe", self.hosts, stage.configure, settings)

    @contextlib.contextmanager
    def ahead_of_agent(self) -> Iterator[None]:
        """For a job on this machine alone, which can then start before the fleet has its agent. See `catch_up`."""
        try:
            try:
                self._copy_here()
                self._is_ahead = True
            except OSError:  # the agent will say what is wrong with the disk
                private.remove(self.folder)
                self.catch_up()
            yield
        finally:
            if self._is_ahead:
                with contextlib.suppress(OSError):
                    private.release(self.folder)

    def catch_up(self) -> None:
        """Wait for the agent, and hand it the folder. The probes' records have been waiting in the spool."""
        hosts = [host for batch in self.fleet.arrivals() for host in batch]
        if hosts and self._is_ahead:
            self._follow(self._on_hosts("staging the probe", hosts, stage.adopt, self.folder))
            self._is_ahead = not self.hosts
        elif hosts:
            self._install(hosts)

    def _copy_here(self) -> None:
        os.mkdir(self.folder, 0o700)
        local_copy.copy_package(f"{self.folder}/samestep")
        os.mkdir(self.site)
        shutil.copyfile(f"{self.folder}/samestep/probe/sitecustomize.py", f"{self.site}/sitecustomize.py")
        os.makedirs(f"{stage.spool_folder(self.folder)}/processes")

    def own_jobs(self) -> None:
        """From now on, a job ends when samestep does, however that is."""
        self._on_hosts("taking charge of the runs", self.hosts, stage.own_job)

    def post(self, name: str, text: str = "") -> None:
        """Leave a file in `probe.spool.folder` on every host, without waiting."""
        for host in self.hosts:
            self.fleet.agents[host].start(stage.post, name, text)

    def facts(self, timeout: float) -> list[ProbeFact]:
        """What has arrived, waiting up to `timeout` for the first or for `wake`."""
        arrived = []
        try:
            arrived.append(self._facts.get(timeout=max(timeout, 0)))
            arrived.extend(self._facts.get_nowait() for _ in range(self._facts.qsize()))
        except queue.Empty:
            pass
        for fact in arrived:
            if isinstance(fact, LauncherHosts):
                self._extend(fact)
        return [fact for fact in arrived if fact is not None]

    def wake(self) -> None:
        self._facts.put(None)

    def drain(self, timeout: float = 5) -> list[ProbeFact]:
        """All that the probes have written up to now, from every host that answers in time."""
        number, deadline = next(self._flush_numbers), time.monotonic() + timeout
        live = [host for host, agent in self._followers.items() if not (agent.ended or agent.silent)]
        self._flushed = {(host, number): threading.Event() for host in live}
        for host in live:
            self._followers[host].start(spool.flush, number)
        for event in self._flushed.values():
            event.wait(max(deadline - time.monotonic(), 0))
        return self.facts(0)

    def can_hear(self) -> bool:
        """Whether the probes of any host can still report: their spool has room, and an agent reads it."""
        calls = {host: agent.start(spool.has_room) for host, agent in self._followers.items() if not agent.ended}
        with self.fleet.recording():
            answers = self.fleet.gather("the spool", calls, timeout=2)
        return any(answers.get(host, True) for host in calls)  # a silent host is a finding of its own

    def regain(self, hosts: list[str]) -> list[str]:
        """Reach silent hosts anew, since a fault that stalls the job can stall samestep's connection too.

        While the first agent lives the spool stays with it, and it sends the rest if its connection recovers.
        """
        before = dict(self.fleet.agents)
        reached = self.fleet.reconnect(hosts, _REGAIN_SECONDS)
        staged = self._on_hosts("staging the probe", reached, stage.install, self.folder, bundle.package_bundle())
        for host in reached:
            if before[host] is not self._followers.get(host):
                before[host].hang_up()
        if orphaned := [host for host in staged if host in self._followers and self._followers[host].ended]:
            self._follow(self._on_hosts("configuring the probe", orphaned, stage.configure, self._settings))
            time.sleep(_PROBE_RETURN_SECONDS)
        return staged

    def _extend(self, request: LauncherHosts) -> None:
        added = self._install(self.fleet.connect(request.hosts))
        self._on_hosts("configuring the probe", added, stage.configure, self._settings)
        answer = "taken" if self._is_taken else ""
        self.fleet.agents[request.host].start(stage.post, f"processes/{request.pid}.staged", answer)

    def _install(self, hosts: list[str]) -> list[str]:
        staged = self._on_hosts("staging the probe", hosts, stage.install, self.folder, bundle.package_bundle())
        if not self._is_taken and any(stage.TAKEN in each.why for each in self.fleet.evidence.all(Missing)):
            self._is_taken = True
            self.fleet.evidence.add(Missing("the ranks", "they get no probe, since another user holds its folder"))
        self._follow(staged)
        return staged

    def _follow(self, staged: list[str]) -> None:
        for host in staged:
            self._followers[host] = self.fleet.agents[host]
            self._followers[host].stream(spool.follow, functools.partial(self._receive, host))
        self.hosts = list(dict.fromkeys([*self.hosts, *staged]))

    def _on_hosts(self, what: str, hosts: Iterable[str], function: Any, *args: Any) -> list[str]:
        calls = {host: self.fleet.agents[host].start(function, *args) for host in hosts}
        return list(self.fleet.gather(what, calls, timeout=_SECONDS))

    def _receive(self, host: str, batch: dict[str, Any]) -> None:
        for record in batch.get("records", ()):
            try:
                fact = decode_fact({**record, "host": host})
            except Malformed as error:
                self.fleet.evidence.add(Missing(f"a {record.get('kind')} record of the probe", str(error), host))
                continue
            if isinstance(fact, ProbeFact):
                self._facts.put(fact)
        if event := self._flushed.get((host, batch.get("flushed", -1))):
            event.set()


def _roomiest_parent() -> str:
    """The first with room enough, else the one with the most."""

    def room(path: str) -> int:
        if not os.access(path, os.W_OK | os.X_OK):
            return -1
        disk = os.statvfs(path)
        out_of_files = disk.f_files and disk.f_favail < 1000
        return 0 if out_of_files else min(disk.f_bavail * disk.f_frsize, _ENOUGH_BYTES)

    return max(_PARENTS, key=room)
