"""Agents on many hosts. A dead host costs only its own facts."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from samestep.agent import context
from samestep.cluster import transport
from samestep.cluster.session import Agent, AgentError, Call
from samestep.cluster.target import Target
from samestep.evidence.base import Host, Missing, SshStall
from samestep.evidence.store import Evidence

T = TypeVar("T")

CONNECT_SECONDS = 20
_STALL_SECONDS = 2.5  # after this, a second ssh is tried beside the first
_LOGINS_AT_ONCE = 48
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class Fleet:
    """The target's hosts, or this machine when it names none. What goes wrong is added to `evidence`.

    With `with_local`, this machine is examined too, without ssh, under its name in the target if it has one.
    """

    def __init__(self, target: Target, evidence: Evidence, *, with_local: bool = False) -> None:
        self.target = target
        self.evidence = evidence
        self.agents: dict[str, Agent] = {}
        self.facts: dict[str, Host] = {}
        self.local: str | None = None
        self._with_local = with_local or not target.hosts
        self._tried: set[str] = set()
        self._started: list[Agent] = []
        self._closed = False

    def __enter__(self) -> Fleet:
        try:
            self.connect(self.target.hosts)
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def connect(self, hosts: Iterable[str]) -> list[str]:
        """Start agents on those hosts that are new, and return the names that were added."""
        names = [name for name in dict.fromkeys(hosts) if name not in self._tried]
        if self._with_local and self.local is None:
            hostname = os.uname().nodename
            own = (hostname, hostname.partition(".")[0], *(_THIS_MACHINE if self.target.via == "ssh" else ()))
            self.local = next((name for name in names if name in own), hostname)
            names = list(dict.fromkeys([*names, self.local]))
        self._tried.update(names)
        pool = ThreadPoolExecutor(_LOGINS_AT_ONCE)
        try:
            reached = [pair for pair in pool.map(self._reach, names) if pair]
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        added = []
        for agent, fact in reached:
            if self._with_local and any(fact.machine == other.machine for other in self.facts.values()):
                agent.hang_up()  # a second name for one process table would show each rank twice
                continue
            self.agents[agent.host], self.facts[agent.host] = agent, fact
            self.evidence.add(fact)
            added.append(agent.host)
            if fact.machine == context.machine():
                self.local = agent.host
        return added

    def reconnect(self, hosts: list[str], seconds: float) -> list[str]:
        """Start new agents on hosts whose agents have gone silent, and return the hosts that answered."""
        with ThreadPoolExecutor(_LOGINS_AT_ONCE) as pool:
            reached = {pair[0].host: pair[0] for pair in pool.map(lambda h: self._reach(h, seconds), hosts) if pair}
        self.agents.update(reached)
        return list(reached)

    def each(self, what: str, function: Callable[..., T], /, *args: Any, timeout: float, **kwargs: Any) -> dict[str, T]:
        """Call one agent function on all hosts at once."""
        calls = {host: agent.start(function, *args, **kwargs) for host, agent in self.agents.items()}
        return self.gather(what, calls, timeout=timeout)

    def gather(self, what: str, calls: Mapping[str, Call[T]], *, timeout: float, blocking: bool = True) -> dict[str, T]:
        """Results by host, within one deadline. Each failure is recorded as `what` missing on that host."""
        deadline = time.monotonic() + timeout
        results = {}
        for host, call in calls.items():
            try:
                results[host] = call.result(deadline - time.monotonic())
            except AgentError as error:
                self.evidence.add(Missing(what, str(error), host, blocking))
        return results

    @contextlib.contextmanager
    def recording(self) -> Iterator[Evidence]:
        """Within the block, what would go into `evidence` goes into a bag of its own."""
        standing, self.evidence = self.evidence, Evidence()
        try:
            yield self.evidence
        finally:
            self.evidence = standing

    def close(self) -> None:
        self._closed = True
        for agent in self._started:
            agent.hang_up()
        deadline = time.monotonic() + 3
        for agent in self._started:
            agent.close(max(deadline - time.monotonic(), 0) if agent.ready else 0)

    def _reach(self, host: str, seconds: float = CONNECT_SECONDS) -> tuple[Agent, Host] | None:
        local = host == self.local or (host in _THIS_MACHINE and self.target.via == "ssh")
        began = time.monotonic()
        agent = self._start(host, transport.LOCAL if local else transport.route(self.target, host))
        if not local and not agent.settled.wait(_STALL_SECONDS):
            agent = self._race(agent, began, began + seconds)
        agent.settled.wait(began + seconds - time.monotonic())
        try:
            if agent.ready:
                fact = agent.call(context.introduce, host, timeout=CONNECT_SECONDS)
                return agent, dataclasses.replace(fact, login_output=agent.login_output)
        except AgentError:
            pass
        self.evidence.add(agent.failure())
        agent.close()
        return None

    def _race(self, plain: Agent, began: float, deadline: float) -> Agent:
        """Try small packets beside a plain ssh that is slow or stalled, and keep whichever gets through."""
        route = transport.small_packet_route(self.target, plain.host)
        if route is None:
            return plain
        second_began = time.monotonic()
        small = self._start(plain.host, route)
        while not (plain.ready or small.ready or (plain.ended and small.ended)):
            if time.monotonic() > deadline:
                break
            (small if plain.ended else plain).settled.wait(0.02)
        # Only a stall if the first is still stuck after it has had the second's whole time once more.
        if not small.ready or (plain.settled.wait(time.monotonic() - second_began) and plain.ready):
            small.close(1 if small.ready else 0)
            return plain
        if not plain.ended:
            self.evidence.add(SshStall(plain.host, os.uname().nodename, plain.stage, time.monotonic() - began))
        plain.close()
        return small

    def _start(self, host: str, route: transport.Route) -> Agent:
        agent = Agent(host, route, self.target.python)
        self._started.append(agent)
        if self._closed:
            agent.close()
        return agent
