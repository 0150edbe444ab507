"""At step 3, process 1 raises or is killed, as the argument says."""

import os
import signal
import sys

import jax
import numpy
from jax.experimental import multihost_utils

rank, address = int(os.environ["RANK"]), f"127.0.0.1:{os.environ['PORT']}"
jax.distributed.initialize(address, 2, rank, coordinator_bind_address=address, shutdown_timeout_seconds=8)
for step in range(5):
    if rank == 1 and step == 3:
        if sys.argv[1] == "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        raise ValueError("an empty batch")
    multihost_utils.process_allgather(numpy.ones(2))
    print("step", step, flush=True)
