import torch
from parts import batches, join, network, train

rank = join()
torch.manual_seed(rank)
model = torch.nn.Sequential(torch.nn.BatchNorm1d(8), network(dropout=0.1))
train(torch.nn.parallel.DistributedDataParallel(model), batches(offset=rank))
