import numpy
import torch
from parts import batches, descend, network


def noisy(data):
    for number, (inputs, targets) in enumerate(data, start=1):
        if number >= 2:
            inputs = inputs + torch.from_numpy(numpy.random.randn(8, 8)).float()  # culprit
        yield inputs, targets


torch.manual_seed(0)
descend(network(), noisy(batches()))
