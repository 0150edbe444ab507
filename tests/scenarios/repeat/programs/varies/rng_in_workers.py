import numpy
import torch
from parts import descend, network, points


class Jittered(torch.utils.data.TensorDataset):
    def __getitem__(self, index):
        inputs, target = super().__getitem__(index)
        rng = numpy.random.default_rng()  # culprit
        return inputs * float(rng.uniform(0.9, 1.1)), target


torch.manual_seed(0)
numpy.random.seed(0)
descend(network(), torch.utils.data.DataLoader(Jittered(*points()), 16, shuffle=True, num_workers=2))
