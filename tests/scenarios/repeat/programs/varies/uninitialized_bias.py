import os

import torch
from parts import batches, descend

torch.manual_seed(0)
model = torch.nn.Sequential(torch.nn.Linear(8, 4096), torch.nn.Linear(4096, 1))
# Earlier work leaves its values in every free block that is large enough.
litter = [torch.full((4096,), int.from_bytes(os.urandom(3), "big") / 2**24) for _ in range(500)]
del litter[:-1]
model[0].bias = torch.nn.Parameter(torch.empty(4096))  # culprit
descend(model, batches())
