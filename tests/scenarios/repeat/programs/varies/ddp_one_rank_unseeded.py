import random

import torch
from parts import batches, descend, join, network

rank = join()
torch.manual_seed(0)
if rank == 0:
    random.seed(0)
data = batches(12, offset=rank)
random.shuffle(data)  # culprit
descend(torch.nn.parallel.DistributedDataParallel(network()), data)
