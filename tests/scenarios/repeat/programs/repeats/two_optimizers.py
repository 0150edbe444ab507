import torch
from parts import batches, network

torch.manual_seed(0)
model = network()
optimizers = [torch.optim.Adam(model[0].parameters()), torch.optim.SGD(model[3].parameters(), momentum=0.9)]
for inputs, targets in batches():
    torch.nn.functional.mse_loss(model(inputs), targets).backward()
    for optimizer in optimizers:
        optimizer.step()
        optimizer.zero_grad()
