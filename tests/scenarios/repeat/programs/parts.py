"""What the programs in the folders beside this one share. It draws no random number of its own."""

import os

import torch
import torch.distributed as dist
from torch import nn


def network(dropout=0.0):
    return nn.Sequential(nn.Linear(8, 16), nn.ReLU(), nn.Dropout(dropout), nn.Linear(16, 1))


def points(count=96, offset=0):
    inputs = torch.sin(torch.arange(offset, offset + count * 8.0) * 1.7).reshape(count, 8)
    return inputs, inputs.sum(1, keepdim=True)


def batches(count=6, offset=0):
    inputs, targets = points(count * 8, offset)
    return list(zip(inputs.split(8), targets.split(8)))


def update(model, optimizer, inputs, targets):
    optimizer.zero_grad()
    nn.functional.mse_loss(model(inputs), targets).backward()
    optimizer.step()


def train(model, data):
    optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
    for inputs, targets in data:
        update(model, optimizer, inputs, targets)


def descend(model, data):
    """Training with no optimizer object, which also spares a program the second that importing one takes."""
    for inputs, targets in data:
        model.zero_grad()
        nn.functional.mse_loss(model(inputs), targets).backward()
        with torch.no_grad():
            for parameter in model.parameters():
                parameter -= 0.01 * parameter.grad


def join():
    dist.init_process_group("gloo")
    return dist.get_rank()


def deepspeed_engine(model, stage, **settings):
    os.environ.setdefault("DS_ACCELERATOR", "cpu")
    import deepspeed

    config = {"train_micro_batch_size_per_gpu": 8, "zero_optimization": {"stage": stage}, **settings}
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.01)
    return deepspeed.initialize(model=model, optimizer=optimizer, config=config)[0]


def deepspeed_update(engine, inputs, targets):
    engine.backward(nn.functional.mse_loss(engine(inputs), targets))
    engine.step()
