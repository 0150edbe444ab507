"""Under torchrun rank 0 serves no store, so an address of the program's own leads nowhere."""

import os

import torch.distributed as dist

print("ready", flush=True)
dist.init_process_group("gloo", "tcp://127.0.0.1:2", rank=int(os.environ["RANK"]), world_size=2)  # <- here
