"""float32 momentum for bfloat16 weights, which load_state_dict casts down."""

import sys

import torch
from parts import batches, network


class Momentum(torch.optim.Optimizer):
    @torch.no_grad()
    def step(self):
        for parameter in self.param_groups[0]["params"]:
            velocity = self.state[parameter].setdefault("velocity", torch.zeros(parameter.shape))
            parameter -= 0.01 * velocity.mul_(0.9).add_(parameter.grad)


torch.manual_seed(0)
model, path, start = network().bfloat16(), f"{sys.argv[1]}/saved.pt", 0
optimizer = Momentum(model.parameters(), {})
if "resume" in sys.argv:
    weights, state, start = torch.load(path)
    model.load_state_dict(weights)
    optimizer.load_state_dict(state)
for step, (inputs, _) in enumerate(batches(8)[start:], start + 1):
    optimizer.zero_grad()
    model(inputs.bfloat16()).square().mean().backward()
    optimizer.step()
    if step == 3:
        torch.save([model.state_dict(), optimizer.state_dict(), step], path)
