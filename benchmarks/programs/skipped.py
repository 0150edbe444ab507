"""Rank 0 enters a barrier that rank 1 never does. Each rank then saves a dump that torchfrtrace can read."""

import os
import pickle
import threading
import time

import torch
import torch.distributed as dist


def save_dump():
    while True:
        dump = pickle.loads(torch._C._distributed_c10d._dump_fr_trace())
        if not all(entry["retired"] for entry in dump["entries"]) and len(dump["entries"]) > 100:
            break
        time.sleep(0.1)
    # torchfrtrace fails on Gloo's dumps as they are: the group has no name, and no entry is ever "completed".
    dump["pg_config"] = {"0": {"name": "0", "desc": "default_pg", "ranks": "[0, 1]"}}
    for entry in dump["entries"]:
        entry["process_group"] = ("0", "default_pg")
        entry["state"] = "completed" if entry["retired"] else "scheduled"
    with open(f"dumps/trace_{os.environ['RANK']}", "wb") as file:
        pickle.dump(dump, file)
    print("dumped", flush=True)


dist.init_process_group("gloo")
gradient = torch.ones(1024)
for step in range(200):
    if step == 100:
        threading.Thread(target=save_dump).start()
        if dist.get_rank() == 0:
            dist.barrier()
    dist.all_reduce(gradient)
