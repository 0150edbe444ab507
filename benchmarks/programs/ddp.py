"""A DDP job with steps of about 10 ms. Usage: ddp.py STEPS"""

import sys

import torch
import torch.distributed as dist
from pace import steps

dist.init_process_group("gloo")
torch.manual_seed(0)
layers = [part for _ in range(4) for part in (torch.nn.Linear(256, 256), torch.nn.ReLU())]
model = torch.nn.parallel.DistributedDataParallel(torch.nn.Sequential(*layers))
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-4)
torch.manual_seed(dist.get_rank())

for _ in steps(int(sys.argv[1]), per_turn=50):
    model(torch.randn(128, 256)).square().mean().backward()
    optimizer.step()
    optimizer.zero_grad()
dist.destroy_process_group()
