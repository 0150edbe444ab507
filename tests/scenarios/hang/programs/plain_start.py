"""A correct program, for faults that lie in how it is started."""

import torch
import torch.distributed as dist

print("ready", flush=True)
dist.init_process_group("gloo")  # <- here
dist.all_reduce(torch.ones(4))
dist.destroy_process_group()
