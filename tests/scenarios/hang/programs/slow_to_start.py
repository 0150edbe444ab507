"""Healthy: rank 0 prepares data before it joins."""

import os
import time

import torch.distributed as dist

print("ready", flush=True)
while os.environ["RANK"] == "0" and not os.path.exists("release"):
    time.sleep(0.5)
dist.init_process_group("gloo")
dist.barrier()
dist.destroy_process_group()
