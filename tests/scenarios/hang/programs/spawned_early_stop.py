"""Ranks from mp.spawn each decide for themselves when to stop."""

import os

import torch
import torch.distributed as dist


def train(index, world):
    dist.init_process_group("gloo", f"tcp://127.0.0.1:{os.environ['PORT']}", rank=index, world_size=world)
    print("ready", flush=True)
    for step in range(50):
        loss = torch.tensor([1 / (1 + step * (1 + index))])
        if loss < 0.1:
            break
        dist.all_reduce(loss)  # <- here
    dist.barrier()  # <- here


if __name__ == "__main__":
    torch.multiprocessing.spawn(train, args=(2,), nprocs=2)
