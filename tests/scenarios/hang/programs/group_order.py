"""Two ranks go through the same groups in opposite orders."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
groups = [dist.new_group([0, 1]), dist.new_group([0, 1])]
print("ready", flush=True)
for group in groups if rank == 0 else reversed(groups):
    dist.all_reduce(torch.ones(4), group=group)  # <- here
