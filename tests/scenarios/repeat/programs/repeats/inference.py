import torch
from parts import batches, network

torch.manual_seed(0)
model = network().eval()
with torch.inference_mode():
    for inputs, _ in batches():
        model(inputs)
