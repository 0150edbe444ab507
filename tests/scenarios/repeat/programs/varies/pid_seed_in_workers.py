import os

import numpy
import torch
from parts import descend, network, points


class Jittered(torch.utils.data.IterableDataset):
    def __iter__(self):
        rng = numpy.random.RandomState(os.getpid())  # culprit
        for inputs, target in zip(*points(48)):
            yield inputs * float(rng.rand()), target


torch.manual_seed(0)
descend(network(), torch.utils.data.DataLoader(Jittered(), 8, num_workers=1))
