"""Full of entropy, none of which reaches the result."""

import os
import random
import sys
import tempfile
import time
import uuid

import numpy
import torch
from parts import batches, descend, network

print(uuid.uuid4(), random.random(), numpy.random.default_rng().random(), time.time(), os.getpid())
with tempfile.NamedTemporaryFile() as file:
    file.write(b"scratch")
model = network(dropout=0.2)
torch.manual_seed(0)
model.load_state_dict(network().state_dict())
descend(model, batches())
torch.save(model.state_dict(), f"{sys.argv[1]}/model.pt")
