import torch

torch.manual_seed(0)
model = torch.nn.Sequential(torch.nn.Linear(64, 64), torch.nn.LayerNorm(64))
for _ in range(3):
    (model(torch.randn(4096, 64)) * torch.rand(4096, 64)).sum().backward()
