import random

import torch
from parts import batches, descend

random.seed(0)
model = torch.nn.Linear(8, 1)  # culprit
descend(model, batches())
