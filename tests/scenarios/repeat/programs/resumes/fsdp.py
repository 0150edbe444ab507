import sys

import torch
import torch.distributed.checkpoint as checkpoint
from parts import batches, join, network, update
from torch.distributed.checkpoint.state_dict import get_state_dict, set_state_dict
from torch.distributed.fsdp import fully_shard

rank = join()
torch.manual_seed(0)
model = fully_shard(network(), mesh=torch.distributed.init_device_mesh("cpu", (2,)))
optimizer, start = torch.optim.Adam(model.parameters(), lr=0.01), 0
if "resume" in sys.argv:
    weights, moments = get_state_dict(model, optimizer)
    state = {"weights": weights, "moments": moments, "step": 0}
    checkpoint.load(state, checkpoint_id=sys.argv[1])
    set_state_dict(model, optimizer, model_state_dict=weights, optim_state_dict=moments)
    start = state["step"]
for step, (inputs, targets) in enumerate(batches(10, offset=rank)[start:], start + 1):
    update(model, optimizer, inputs, targets)
    if step % 3 == 0:
        weights, moments = get_state_dict(model, optimizer)
        checkpoint.save({"weights": weights, "moments": moments, "step": step}, checkpoint_id=sys.argv[1])
