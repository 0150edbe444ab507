import random
import time

import numpy
import torch
from parts import descend, network, points


def set_seed(seed):
    random.seed(seed)
    numpy.random.seed(seed)
    torch.manual_seed(seed)


set_seed(int(time.time() * 1000) % 2**31)  # culprit
descend(network(), torch.utils.data.DataLoader(torch.utils.data.TensorDataset(*points()), 16, shuffle=True))
