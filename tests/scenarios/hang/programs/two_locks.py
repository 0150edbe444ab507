"""The main thread and a saver take two locks in opposite orders."""

import threading

import torch.distributed as dist

dist.init_process_group("gloo")
rank = dist.get_rank()
weights, log = threading.Lock(), threading.Lock()
both_hold_one = threading.Barrier(2)


def save():
    with log:
        both_hold_one.wait()
        with weights:  # <- here
            pass


print("ready", flush=True)
if rank == 0:
    threading.Thread(target=save, daemon=True).start()
    with weights:
        both_hold_one.wait()
        with log:  # <- here
            pass
dist.barrier()
