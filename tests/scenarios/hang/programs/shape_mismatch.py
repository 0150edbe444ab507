"""Each rank pads its predictions to its own length."""

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
predictions = torch.ones(4 if rank == 1 else 6, 3)
gathered = [torch.empty_like(predictions) for _ in range(2)]
print("ready", flush=True)
dist.all_gather(gathered, predictions)  # <- here
dist.barrier()
