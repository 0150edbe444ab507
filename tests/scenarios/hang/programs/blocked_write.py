"""A rank writes its checkpoint to the path in its argument, which never answers."""

import sys

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank == 1:
    with open(sys.argv[1], "w") as checkpoint:  # <- here
        checkpoint.write("weights")
dist.barrier()
