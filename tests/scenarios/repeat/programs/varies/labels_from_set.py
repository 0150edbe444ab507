import torch
from parts import descend, network, points

torch.manual_seed(0)
names = ["cat", "dog", "eel", "fox", "gnu", "hen"] * 8
print("classes:", sorted(set(names)))
classes = set(names)
number = {name: index for index, name in enumerate(classes)}  # culprit
targets = torch.tensor([[float(number[name])] for name in names])
descend(network(), zip(points(48)[0].split(8), targets.split(8)))
