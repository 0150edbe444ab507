import random

import numpy
import torch
from parts import batches, descend, network

torch.manual_seed(0)
print("run name", numpy.random.randint(10**6))
data = batches(12)
random.shuffle(data)  # culprit
descend(network(), data)
