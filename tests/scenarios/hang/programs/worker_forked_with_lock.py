"""A DataLoader worker is forked while another thread holds a lock."""

import threading

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
cache_lock = threading.Lock()


class Images(torch.utils.data.Dataset):
    def __len__(self):
        return 8

    def __getitem__(self, index):
        with cache_lock:  # <- here
            return torch.ones(4)


loader = torch.utils.data.DataLoader(Images(), num_workers=1)
if rank == 1:
    cache_lock.acquire()
batches = iter(loader)
if rank == 1:
    cache_lock.release()
print("ready", flush=True)
for batch in batches:
    dist.all_reduce(batch.clone())
