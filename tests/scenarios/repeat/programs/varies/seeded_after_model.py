import torch
from parts import batches, descend

model = torch.nn.Linear(8, 1)  # culprit
torch.manual_seed(0)
descend(model, batches())
