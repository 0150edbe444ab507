"""Both ranks receive before they send."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
activation = torch.ones(4)
print("ready", flush=True)
dist.recv(activation, src=1 - rank)  # <- here
dist.send(activation, dst=1 - rank)
