"""Healthy: a rank spins on asynchronous work, as with NCCL, while its peer is late."""

import os
import time

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
while rank == 0 and not os.path.exists("release"):
    time.sleep(0.5)
work = dist.all_reduce(torch.ones(4), async_op=True)
while not work.is_completed():
    pass
dist.destroy_process_group()
