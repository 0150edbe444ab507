"""A correct program that trains until a file appears, for faults that strike in mid-run."""

import os
import time

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
stop = torch.zeros(4096)
dist.barrier()
print("ready", flush=True)
while not stop[0]:
    stop[0] = os.path.exists("release")
    time.sleep(0.01)
    dist.all_reduce(stop)  # <- here
dist.destroy_process_group()
