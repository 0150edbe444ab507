"""Healthy: the later stages of a pipeline wait for a slow first one."""

import os

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
activation = torch.ones(64, 64)
print("ready", flush=True)
if rank == 0:
    while not os.path.exists("release"):
        activation = (activation @ activation).tanh()
else:
    dist.recv(activation, src=rank - 1)
if rank + 1 < dist.get_world_size():
    dist.send(activation, dst=rank + 1)
dist.barrier()
dist.destroy_process_group()
