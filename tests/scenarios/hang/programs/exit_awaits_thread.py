"""A rank has raised, but cannot exit while its logging thread waits for more."""

import queue
import threading

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
lines = queue.Queue()


def log():
    while line := lines.get():
        print(line)


threading.Thread(target=log).start()
print("ready", flush=True)
assert rank == 0, "bad shard"  # <- here, under run
dist.all_reduce(torch.ones(4))
lines.put(None)
