"""A rank logs into a collector that has stopped reading."""

import subprocess

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank == 1:
    collector = subprocess.Popen(["sleep", "3600"], stdin=subprocess.PIPE, text=True)
    for step in range(100_000):
        print("step", step, file=collector.stdin, flush=True)  # <- here
dist.barrier()
