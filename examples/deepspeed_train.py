"""A DeepSpeed job with nothing wrong in it. Behind a small MTU it hangs in initialize(): see docs/small-mtu.md."""

import deepspeed
import torch

deepspeed.init_distributed()
rank = torch.distributed.get_rank()
print(f"rank {rank} has joined\n", end="", flush=True)

model = torch.nn.Linear(256, 256)
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config={"train_micro_batch_size_per_gpu": 4})
for _ in range(10):
    engine.backward(engine(torch.randn(4, 256)).square().mean())
    engine.step()
print(f"rank {rank} has trained\n", end="", flush=True)
