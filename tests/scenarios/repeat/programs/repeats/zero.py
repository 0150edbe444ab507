import sys

import torch
from parts import batches, deepspeed_engine, deepspeed_update, join, network

rank = join()
torch.manual_seed(0)
engine = deepspeed_engine(network(), int(sys.argv[2]), gradient_accumulation_steps=2)
for inputs, targets in batches(12, offset=rank):
    deepspeed_update(engine, inputs, targets)
