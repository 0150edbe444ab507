import sys

import torch
from parts import batches, join, network, train
from torch.distributed.fsdp import FullyShardedDataParallel, fully_shard

rank = join()
torch.manual_seed(0)
model = network()
if sys.argv[2:] == ["flat"]:
    model = FullyShardedDataParallel(model, device_id=torch.device("cpu"))
else:
    mesh = torch.distributed.init_device_mesh("cpu", (2,))
    fully_shard(model[0], mesh=mesh)
    fully_shard(model, mesh=mesh)
train(model, batches(offset=rank))
