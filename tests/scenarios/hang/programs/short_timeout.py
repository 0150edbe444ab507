"""The waiting rank times out before samestep's own clock, and would get the blame."""

import threading
from datetime import timedelta

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
group = dist.new_group(timeout=timedelta(seconds=2))
if rank == 1:
    threading.Event().wait()  # <- here
dist.all_reduce(torch.ones(4), group=group)
