"""A rank is stuck in native code that keeps the GIL, so that the probe cannot answer."""

import ctypes
import os

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank == 1:
    os.mkfifo("shard")
    ctypes.PyDLL(None).open(b"shard", os.O_RDONLY)  # <- here
dist.barrier()
