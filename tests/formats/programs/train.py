"""Three steps on each rank. With an argument, the last one computes something else."""

import os
import sys

import torch

torch.manual_seed(0)
model = torch.nn.Linear(2, 1)
if "RANK" in os.environ:
    torch.distributed.init_process_group("gloo")
    model = torch.nn.parallel.DistributedDataParallel(model)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for step in (1, 2, 3):
    power = 3 if step == 3 and sys.argv[1:] else 2
    loss = model(torch.randn(4, 2)).pow(power).sum()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
