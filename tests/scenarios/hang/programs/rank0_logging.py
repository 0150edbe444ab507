"""A reduction for logging, on rank 0 only, matches the others' next one. The job stops much later."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
for step in range(6):
    loss = torch.ones(1)
    dist.all_reduce(loss)
    if rank == 0 and step == 2:
        dist.all_reduce(loss)  # <- here, under run
dist.barrier()
