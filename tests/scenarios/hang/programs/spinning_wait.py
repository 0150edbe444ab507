"""As with NCCL, the waiting rank spins at 100% of a core. Its peer is stopped."""

import os
import signal

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank == 1:
    os.kill(os.getpid(), signal.SIGSTOP)  # <- here
work = dist.all_reduce(torch.ones(4), async_op=True)
while not work.is_completed():
    pass
