import secrets
import threading
import time

import torch
from parts import batches, descend, network


def load(batch):
    time.sleep(secrets.randbelow(50) / 1000)
    data.append(batch)


torch.manual_seed(0)
data = []
threads = [threading.Thread(target=load, args=(batch,)) for batch in batches(12)]
for thread in threads:
    thread.start()  # culprit
for thread in threads:
    thread.join()
descend(network(), data)
