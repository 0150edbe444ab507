"""The lab's wiring: bridges in a network namespace of their own, with no route out."""

import subprocess
from dataclasses import dataclass


class Switch:
    """The namespace that holds every bridge. It lasts until its keeper's standard input closes."""

    def __init__(self):
        self._keeper = subprocess.Popen(
            ["unshare", "--net", "sh", "-c", "echo ready; exec cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self._keeper.stdout.readline() == b"ready\n"

    def sh(self, script):
        result = subprocess.run(
            ["nsenter", "--net", "--target", str(self._keeper.pid), "sh", "-ec", script],
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert result.returncode == 0, f"{script}\n{result.stderr}"
        return result.stdout

    def close(self):
        self._keeper.communicate(timeout=60)


@dataclass(frozen=True)
class Network:
    """One bridge, with the subnets 10.77.NUMBER.0/24 and fd77:NUMBER::/64."""

    number: int
    mtu: int
    ipv4: bool
    ipv6: bool

    @property
    def bridge(self):
        return f"br{self.number}"

    def addresses(self, host_number):
        """A host's addresses on this network, with their prefix lengths."""
        ipv4 = [f"10.77.{self.number}.{host_number}/24"] if self.ipv4 else []
        ipv6 = [f"fd77:{self.number + 1}::{host_number}/64"] if self.ipv6 else []
        return ipv4 + ipv6


@dataclass(frozen=True)
class Card:
    """A host's interface, and the bridge port at the other end of its cable."""

    name: str
    port: str
    addresses: tuple

    @property
    def address(self):
        return self.addresses[0]
