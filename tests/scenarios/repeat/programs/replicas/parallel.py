"""Three data-parallel ranks, with the fault or the harmless variation that the argument names."""

import sys

import torch
import torch.distributed as dist
from parts import batches, join, network

rank, variant = join(), sys.argv[1]
torch.manual_seed(0)
model = network()
wrapped = model if variant.startswith("manual") else torch.nn.parallel.DistributedDataParallel(model)
temperature = torch.ones(1, requires_grad=variant == "temperature")
for step, (inputs, targets) in enumerate(batches(offset=0 if variant == "same-batches" else rank), start=1):
    model.zero_grad()
    torch.nn.functional.mse_loss(wrapped(inputs) * temperature, targets).backward()
    for parameter in model.parameters() if variant in ("manual", "manual-clipped") else ():
        dist.all_reduce(parameter.grad)
    if variant == "clipped" and rank == 1 and step >= 3:
        torch.nn.utils.clip_grad_norm_(model[3].parameters(), 0.01)
    if variant == "manual-clipped" and rank == 0:
        torch.nn.utils.clip_grad_norm_(model.parameters(), 0.01)
    if temperature.requires_grad:
        temperature.data -= 0.001 * temperature.grad
    for parameter in model.parameters():
        parameter.data -= 0.01 * parameter.grad
        if variant == "manual-averaged" and step % 2 == 0:
            dist.all_reduce(parameter.data)
            parameter.data /= 3
