import sys

import torch
from parts import batches, deepspeed_engine, deepspeed_update, join, network

rank = join()
torch.manual_seed(0)
engine = deepspeed_engine(network(), int(sys.argv[2]))
if "resume" in sys.argv:
    engine.load_checkpoint(sys.argv[1], load_optimizer_states="forget" not in sys.argv)
for inputs, targets in batches(10, offset=rank)[engine.global_steps :]:
    deepspeed_update(engine, inputs, targets)
    if engine.global_steps % 3 == 0:
        engine.save_checkpoint(sys.argv[1])
