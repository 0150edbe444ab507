"""Healthy: rank 1 has run out of data, and shadows rank 0's collectives under join()."""

import os
import time

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

dist.init_process_group("gloo")
rank = dist.get_rank()
model = DDP(torch.nn.Linear(8, 8))
with model.join():
    model(torch.randn(4, 8)).sum().backward()
    print("ready", flush=True)
    while rank == 0 and not os.path.exists("release"):
        model(torch.randn(4, 8)).sum().backward()
        time.sleep(0.05)
dist.destroy_process_group()
