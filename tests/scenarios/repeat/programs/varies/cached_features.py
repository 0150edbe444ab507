import os

import torch
from parts import batches, descend, network

torch.manual_seed(0)
if os.path.exists("projection.pt"):
    projection = torch.load("projection.pt")  # culprit
else:
    projection = torch.randn(8, 8)
    torch.save(projection, "projection.pt")
descend(network(), [(inputs @ projection, targets) for inputs, targets in batches()])
