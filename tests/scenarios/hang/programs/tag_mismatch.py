"""A send and a receive with different tags, each waited for later."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
activation = torch.ones(4)
request = dist.isend(activation, 1, tag=1) if rank == 0 else dist.irecv(activation, 0, tag=2)
print("ready", flush=True)
request.wait()  # <- here
