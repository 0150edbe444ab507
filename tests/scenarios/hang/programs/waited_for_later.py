"""As with NCCL, the call returns at once, and the rank stops at a later line that all ranks share."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
handles = [dist.all_reduce(torch.ones(4), async_op=True)]
if rank == 0:
    handles.append(dist.broadcast(torch.ones(4), src=1, async_op=True))  # <- here, under run
handles.append(dist.barrier(async_op=True))
print("ready", flush=True)
for handle in handles:
    handle.wait()
