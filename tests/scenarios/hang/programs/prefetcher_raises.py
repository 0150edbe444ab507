"""A prefetching thread dies of an exception."""

import queue
import threading

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
batches = queue.Queue()


def prefetch():
    batches.put(torch.tensor([float("1.5" if rank == 0 else "n/a")]))  # <- here, under run


threading.Thread(target=prefetch, name="prefetcher", daemon=True).start()
print("ready", flush=True)
batch = batches.get()  # <- here
dist.all_reduce(batch)
