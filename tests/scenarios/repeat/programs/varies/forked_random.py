import multiprocessing
import random

import torch
from parts import batches, descend, network


def scale(_):
    return random.random()


random.seed(0)
torch.manual_seed(0)
with multiprocessing.get_context("fork").Pool(1) as pool:  # culprit
    scales = pool.map(scale, range(6))
descend(network(), [(inputs * scale, targets) for (inputs, targets), scale in zip(batches(), scales)])
