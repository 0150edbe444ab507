"""A cluster on one machine: real hosts made of Linux namespaces, and real faults to inject.

def test_something(lab):
    n1, n2 = lab.add_hosts("n1", "n2")
    faults.mtu_black_hole(n2, 1460)
    result = n1.run("samestep", "check", "--hostfile", lab.hostfile())
"""

from tests.lab import faults
from tests.lab.cluster import Lab
from tests.lab.host import Host
from tests.lab.process import Process, wait_until

__all__ = ["Host", "Lab", "Process", "faults", "wait_until"]
