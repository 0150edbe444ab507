"""An exception runs into a barrier on its way out."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
try:
    for step in range(100):
        if step == 3:
            print("ready", flush=True)
        scale = 1 / (step - 3 if rank == 1 else 1)  # <- here, under run
        dist.all_reduce(torch.ones(4) * scale)
finally:
    dist.barrier()  # <- here
