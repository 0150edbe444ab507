import torch
from parts import descend, network, points

torch.manual_seed(0)
generator = torch.Generator()
generator.seed()  # culprit
dataset = torch.utils.data.TensorDataset(*points())
descend(network(), torch.utils.data.DataLoader(dataset, 16, shuffle=True, generator=generator))
