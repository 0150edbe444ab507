"""Trains with dropout and loader workers, alone or as a rank, and prints a hash of every bit that it ends with.

With "hold", it says "ready" and repeats its training until the file `release` exists: one hash if all went alike.
"""

import hashlib
import os
import random
import sys

import numpy
import torch
import torch.distributed as dist


def train(rank, workers):
    for seed in (random.seed, numpy.random.seed, torch.manual_seed):
        seed(rank)
    model = torch.nn.Sequential(torch.nn.Linear(8, 32), torch.nn.Dropout(0.2), torch.nn.Linear(32, 1))
    model = torch.nn.parallel.DistributedDataParallel(model) if dist.is_initialized() else model
    optimizer = torch.optim.Adam(model.parameters())
    for inputs in torch.utils.data.DataLoader(torch.randn(64, 8), 8, shuffle=True, **workers):
        optimizer.zero_grad()
        model(inputs * random.random() + numpy.random.rand()).square().mean().backward()
        optimizer.step()
    state = [*model.parameters(), torch.get_rng_state()]
    return hashlib.sha256(b"".join(part.detach().numpy().tobytes() for part in state)).hexdigest()


def is_released():
    seen = torch.tensor(int(os.path.exists("release")))
    if dist.is_initialized():
        dist.all_reduce(seen)
    return bool(seen)


if __name__ == "__main__":
    if "RANK" in os.environ:
        dist.init_process_group("gloo")
    rank = int(os.environ.get("RANK", 0))
    methods = [word for word in sys.argv if word in ("fork", "spawn")]
    workers = {"num_workers": 1, "multiprocessing_context": methods[0]} if methods else {}
    results = {train(rank, workers)}
    if "hold" in sys.argv:
        os.write(1, b"ready\n")
        while not is_released():
            results.add(train(rank, workers))
    with open(f"result-{rank}", "w") as file:
        print(*results, file=file)
    if dist.is_initialized():
        dist.destroy_process_group()
    if rank == 0:
        print(*results)
