"""A loop that resumes exactly, unless it is told to forget a part of its checkpoint.

Usage: FOLDER [forget=PART] [resume]. It saves every third step under one name, and an epoch has five.
"""

import itertools
import os
import random
import sys

import torch
from parts import join, network, points


class Jittered(torch.utils.data.TensorDataset):
    def __getitem__(self, index):
        inputs, target = super().__getitem__(index)
        return inputs + random.random() / 100, target


options = dict(word.partition("=")[::2] for word in sys.argv[2:])
forgotten = options.get("forget")
rank = join() if "RANK" in os.environ else None
path = f"{sys.argv[1]}/latest-{rank}.pt"
torch.manual_seed(rank or 0)
random.seed(rank or 0)

model = torch.nn.Sequential(torch.nn.BatchNorm1d(8), network(dropout=0.2))
wrapped = model if rank is None else torch.nn.parallel.DistributedDataParallel(model)
optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 1 / (1 + step))
scaler = torch.amp.GradScaler("cpu", init_scale=4.0, growth_factor=1.7, growth_interval=2)
parts = {"optimizer": optimizer, "schedule": scheduler, "scaler": scaler}
step = 0
if "resume" in options:
    saved = torch.load(f"{sys.argv[1]}/latest-0.pt" if forgotten == "rank" else path, weights_only=False)
    weights = {name: value for name, value in saved["model"].items() if forgotten != "buffers" or "running" not in name}
    model.load_state_dict({} if forgotten == "weights" else weights, strict=False)
    if forgotten == "optimizer":
        saved["optimizer"]["state"] = {}
    for name, part in parts.items():
        if name != forgotten or name == "optimizer":
            part.load_state_dict(saved[name])
    step = saved["step"]

for epoch in range(step // 5, 3):
    order = torch.Generator().manual_seed(epoch + 100 * (rank or 0))
    batches = iter(torch.utils.data.DataLoader(Jittered(*points(40)), 8, shuffle=True, generator=order))
    if options.pop("resume", None) is not None:
        list(itertools.islice(batches, 0 if forgotten == "position" else step % 5))
        if forgotten != "dropout":
            torch.set_rng_state(saved["torch"])
        random.setstate(random.Random(0).getstate() if forgotten == "augmentation" else saved["random"])
    for inputs, targets in batches:
        optimizer.zero_grad()
        scaler.scale(torch.nn.functional.mse_loss(wrapped(inputs), targets)).backward()
        scaler.step(optimizer)
        scaler.update()
        scheduler.step()
        step += 1
        if step % 3 == 0:
            states = {name: part.state_dict() for name, part in {"model": model, **parts}.items()}
            torch.save({**states, "step": step, "torch": torch.get_rng_state(), "random": random.getstate()}, path)
