"""One rank raises, and the others fail with closed connections."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
labels = {0: "cat", 2: "dog"}
dist.barrier()
label = labels[rank]  # <- here
dist.all_reduce(torch.ones(4))
