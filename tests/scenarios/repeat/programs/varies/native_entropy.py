import ctypes

import torch
from parts import batches, descend, network


def augmented(data):
    for number, (inputs, targets) in enumerate(data, start=1):
        noise = (ctypes.c_ubyte * 8)()
        if number == 3:
            ctypes.CDLL(None).getrandom(noise, 8, 0)
        yield inputs + torch.tensor(list(noise)) / 256, targets  # culprit


torch.manual_seed(0)
descend(network(), augmented(batches()))
