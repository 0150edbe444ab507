"""A rank skips the backward pass of a bad batch, and goes on to log."""

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

dist.init_process_group("gloo")
rank = dist.get_rank()
model = DDP(torch.nn.Linear(8, 8))
for step in range(100):
    batch = torch.full((4, 8), float("nan") if (rank, step) == (2, 3) else 1.0)
    loss = model(batch).sum()
    if step == 3:
        print("ready", flush=True)
    if loss.isfinite():
        loss.backward()  # <- here
    dist.barrier()  # <- here
