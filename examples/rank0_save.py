"""Hangs at its first checkpoint: `samestep run -- torchrun --nproc-per-node 2 examples/rank0_save.py`."""

import io

import torch
import torch.distributed as dist


def save_checkpoint(model):
    dist.barrier()
    torch.save(model.state_dict(), io.BytesIO())


dist.init_process_group("gloo")
model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(8, 8))
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for step in range(100):
    model(torch.randn(4, 8)).sum().backward()
    optimizer.step()
    if dist.get_rank() == 0 and step == 10:
        save_checkpoint(model)
