import time

import torch
from parts import batches, descend, network

torch.manual_seed(0)
started = time.time()
age = time.time() % 1  # culprit
descend(network(), [(inputs + age, targets) for inputs, targets in batches()])
print("took", time.time() - started)
