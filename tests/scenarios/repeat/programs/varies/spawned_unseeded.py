import sys

import torch
from parts import batches, descend


def work(rank):
    torch.distributed.init_process_group("gloo", f"file://{sys.argv[1]}/store", rank=rank, world_size=2)
    model = torch.nn.Linear(8, 1)  # culprit
    descend(torch.nn.parallel.DistributedDataParallel(model), batches(offset=rank))


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.multiprocessing.spawn(work, nprocs=2)
