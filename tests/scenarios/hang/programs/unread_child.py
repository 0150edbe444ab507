"""A rank waits for a child whose output it never reads."""

import subprocess

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
print("ready", flush=True)
if rank == 0:
    subprocess.Popen(["seq", "1000000"], stdout=subprocess.PIPE).wait()  # <- here
dist.barrier()
