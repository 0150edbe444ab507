import sys

import torch
from parts import batches, network, update
from torch._dynamo.utils import counters

from samestep import fingerprint

torch.manual_seed(0)
backend = sys.argv[2] if sys.argv[2:] else "inductor"
model, other = network(dropout=0.1), network()
optimizers = [torch.optim.Adam(one.parameters()) for one in (model, other)]
compiled_model, compiled_update = torch.compile(model, backend=backend), torch.compile(update, backend=backend)
for inputs, targets in batches(3):
    update(compiled_model, optimizers[0], inputs, targets)
for inputs, targets in batches(3):
    compiled_update(other, optimizers[1], inputs, targets)
print(fingerprint([model, other]), counters["stats"]["unique_graphs"], "graphs")
