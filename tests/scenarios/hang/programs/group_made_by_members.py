"""Only its members create a group, and one of them not at all."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank == 0:
    dist.new_group([0, 1])  # <- here
dist.all_reduce(torch.ones(4))  # <- here
