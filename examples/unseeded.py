"""A small training run that looks seeded and does not repeat.

samestep verify -- python examples/unseeded.py                   # names the line
samestep verify --deterministic -- python examples/unseeded.py   # repeats
"""

import numpy
import torch

torch.manual_seed(0)
numpy.random.seed(0)


class NoisyPoints(torch.utils.data.Dataset):
    def __init__(self):
        self.points = torch.randn(256, 8)
        self.rng = numpy.random.default_rng()

    def __len__(self):
        return len(self.points)

    def __getitem__(self, index):
        point = self.points[index]
        noise = torch.from_numpy(self.rng.normal(0, 0.01, 8)).float()
        return point + noise, point.sum(0, keepdim=True)


model = torch.nn.Sequential(torch.nn.Linear(8, 32), torch.nn.ReLU(), torch.nn.Linear(32, 1))
optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
for inputs, targets in torch.utils.data.DataLoader(NoisyPoints(), batch_size=16, shuffle=True):
    loss = torch.nn.functional.mse_loss(model(inputs), targets)
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
print(f"final loss {loss.item():.8f}")
