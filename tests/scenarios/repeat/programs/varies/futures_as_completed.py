import secrets
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import torch
from parts import batches, descend, network


def load(batch):
    time.sleep(secrets.randbelow(50) / 1000)  # a disk or a network
    return batch


torch.manual_seed(0)
with ThreadPoolExecutor(12) as pool:
    futures = [pool.submit(load, batch) for batch in batches(12)]
    data = [future.result() for future in as_completed(futures)]  # culprit
descend(network(), data)
