"""Trains for a few steps and prints as it goes. At step 5, rank 1 meets the fate that the argument names."""

import ctypes
import logging
import os
import signal
import sys
import threading

import torch
import torch.distributed as dist

fate = sys.argv[-1]
if "SLURM_PROCID" in os.environ:
    os.environ.update(RANK=os.environ["SLURM_PROCID"], WORLD_SIZE=os.environ["SLURM_NTASKS"])
dist.init_process_group("gloo")
rank = dist.get_rank()
print(f"rank {rank}: world_size={dist.get_world_size()}", flush=True)
try:
    open("latest.pt").close()
except FileNotFoundError:
    logging.exception("no checkpoint, so starting afresh")

for step in range(10):
    gradient = torch.ones(4096)
    if rank == 1 and step == 5:
        if fate == "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        if fate == "segfault":
            ctypes.string_at(0)
        if fate == "raises":
            gradient = gradient @ torch.ones(3)
        if fate == "exits":
            sys.exit(0)
        if fate == "longer":
            gradient = torch.ones(4097)
        if fate in ("stuck", "missed"):
            threading.Event().wait()
    if fate == "missed":
        dist.monitored_barrier()
    dist.all_reduce(gradient)
    if rank == 0:
        print(f"step {step} loss {gradient.mean():.3f}", flush=True)
dist.barrier()
dist.destroy_process_group()
print("training finished")
