"""One rank reduces in half precision."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
gradient = torch.ones(64, dtype=torch.float16 if rank == 1 else torch.float32)
print("ready", flush=True)
dist.all_reduce(gradient)  # <- here
dist.barrier()
