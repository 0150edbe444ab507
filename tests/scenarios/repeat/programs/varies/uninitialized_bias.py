import os

import torch
from parts import batches, descend, network

torch.manual_seed(0)
model = network()
# What earlier work leaves in freed memory.
litter = [torch.tensor(list(os.urandom(16))) / 256 for _ in range(200)]
del litter[::2]
model[0].bias = torch.nn.Parameter(torch.empty(16))  # culprit
descend(model, batches())
