import random

import torch
from parts import network, points


class Jittered(torch.utils.data.TensorDataset):
    def __getitem__(self, index):
        inputs, target = super().__getitem__(index)
        return inputs + random.random(), target


torch.manual_seed(0)
model, scaler = network(dropout=0.1), torch.amp.GradScaler("cpu")
optimizer = torch.optim.AdamW(model.parameters())
for number, (inputs, targets) in enumerate(torch.utils.data.DataLoader(Jittered(*points()), 8, True, num_workers=2)):
    with torch.autocast("cpu"):
        loss = torch.nn.functional.mse_loss(model(inputs), targets)
    scaler.scale(loss).backward()
    if number % 2:
        scaler.step(optimizer)
        scaler.update()
        optimizer.zero_grad()
