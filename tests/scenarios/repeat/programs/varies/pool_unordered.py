import multiprocessing
import secrets
import time

import torch
from parts import batches, descend, network


def prepare(number):
    time.sleep(secrets.randbelow(50) / 1000)
    return number


torch.manual_seed(0)
with multiprocessing.get_context("fork").Pool(6) as pool:
    order = list(pool.imap_unordered(prepare, range(12)))  # culprit
descend(network(), [batches(12)[number] for number in order])
