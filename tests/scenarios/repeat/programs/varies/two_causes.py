import numpy
import torch
from parts import batches, descend, network

torch.manual_seed(0)
shards = dict(zip("abcdefgh", batches(8)))
rng = numpy.random.default_rng()  # culprit
data = [shards[name] for name in set(shards)]  # culprit
descend(network(), [(inputs * float(rng.random()), targets) for inputs, targets in data])
