"""An iterable dataset gives rank 1 one batch fewer."""

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

dist.init_process_group("gloo")
rank = dist.get_rank()
model = DDP(torch.nn.Linear(8, 8))
print("ready", flush=True)
for batch in torch.randn(5 if rank == 1 else 6, 4, 8):
    model(batch).sum().backward()  # <- here
dist.barrier()  # <- here
