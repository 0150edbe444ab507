"""A guard clause keeps all but rank 0 out of a function that gathers."""

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()


def report(metrics):
    if rank != 0:
        return
    everyone = [None] * dist.get_world_size()
    dist.all_gather_object(everyone, metrics)  # <- here


print("ready", flush=True)
report({"loss": 1.0})
dist.barrier()  # <- here
