"""Evaluation on the main process goes through DDP, which broadcasts its buffers."""

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

dist.init_process_group("gloo")
rank = dist.get_rank()
model = DDP(torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.BatchNorm1d(8)))
is_main = rank == 0
for _ in range(3):
    model(torch.randn(4, 8)).sum().backward()
print("ready", flush=True)
if is_main:
    with torch.no_grad():
        model(torch.randn(4, 8))  # <- here
dist.barrier()  # <- here
