"""A loading process of the user's own is killed, and the rank waits on its queue."""

import multiprocessing
import os
import signal

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()


def load(batches):
    if rank == 1:
        os.kill(os.getpid(), signal.SIGKILL)
    batches.put([1.0])


batches = multiprocessing.Queue()
multiprocessing.Process(target=load, args=(batches,)).start()
print("ready", flush=True)
batch = batches.get()  # <- here
dist.all_reduce(torch.tensor(batch))
