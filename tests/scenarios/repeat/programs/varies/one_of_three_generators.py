import random

import numpy
import torch
from parts import batches, descend, network

torch.manual_seed(0)
for_logging = random.Random()
for_order = random.Random()  # culprit
for_names = numpy.random.default_rng()
print(for_logging.random(), for_names.integers(100))
descend(network(), for_order.sample(batches(12), 12))
