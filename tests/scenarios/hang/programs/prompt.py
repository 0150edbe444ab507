"""Rank 0 asks a question that nobody sees."""

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank == 0:
    input("Overwrite the output folder? ")  # <- here
dist.barrier()
