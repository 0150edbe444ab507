"""Both ranks spin, one of them in a step too many."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()


def finish(work):
    while not work.is_completed():
        pass


print("ready", flush=True)
for _ in range(3 + rank):
    finish(dist.all_reduce(torch.ones(4), async_op=True))  # <- here
finish(dist.barrier(async_op=True))  # <- here
