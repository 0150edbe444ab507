"""One rank of three skips a barrier."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank != 2:
    dist.barrier()  # <- here
dist.all_reduce(torch.ones(4))  # <- here
