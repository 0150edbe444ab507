"""Rank 0 alone synchronises before it saves."""

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

dist.init_process_group("gloo")
rank = dist.get_rank()
model = DDP(torch.nn.Linear(8, 8))
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)


def save_checkpoint():
    dist.barrier()  # <- here
    torch.save(model.state_dict(), "checkpoint.pt")


for step in range(100):
    if step == 3:
        print("ready", flush=True)
    model(torch.randn(4, 8)).sum().backward()  # <- here
    optimizer.step()
    if rank == 0 and step == 3:
        save_checkpoint()
