"""Two ranks send, receive and take an optimizer step inside compiled code, and print what the compiler did."""

import torch
import torch.distributed as dist
from torch._dynamo.utils import counters

dist.init_process_group("gloo")
torch.manual_seed(0)
rank, model = dist.get_rank(), torch.nn.Linear(4, 4)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)


@torch.compile(backend="eager")
def step(inputs):
    (dist.recv if rank else dist.send)(inputs, 1 - rank)
    model(inputs).sum().backward()
    optimizer.step()


for _ in range(20):
    step(torch.randn(2, 4))
if rank:
    print(model.weight.tolist(), counters["stats"]["unique_graphs"], "graphs")
dist.destroy_process_group()
