"""Two stages with the same names, shapes and initial weights."""

import torch
import torch.distributed as dist
from parts import batches, join

rank = join()
torch.manual_seed(0)
stage = torch.nn.Linear(8, 8)
for inputs, _ in batches():
    stage.zero_grad()
    passed = torch.zeros(8, 8)
    if rank == 0:
        outputs = stage(inputs)
        dist.send(outputs.detach(), 1)
        dist.recv(passed, 1)
        outputs.backward(passed)
    else:
        dist.recv(passed, 0)
        stage(passed.requires_grad_()).square().mean().backward()
        dist.send(passed.grad, 0)
    for parameter in stage.parameters():
        parameter.data -= 0.01 * parameter.grad
