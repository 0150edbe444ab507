"""Rank 0 keeps a file lock through a barrier that rank 1 reaches only with that lock."""

import fcntl

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
with open("metrics.lock", "w") as lock:
    if rank == 0:
        fcntl.flock(lock, fcntl.LOCK_EX)
    dist.barrier()
    print("ready", flush=True)
    fcntl.flock(lock, fcntl.LOCK_EX)  # <- here
    dist.barrier()  # <- here
