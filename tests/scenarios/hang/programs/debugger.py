"""A forgotten breakpoint."""

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank == 1:
    breakpoint()
dist.barrier()  # <- here
