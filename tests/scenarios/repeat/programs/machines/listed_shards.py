import glob
import os
import pathlib

import torch
from parts import batches, descend, network

torch.manual_seed(0)
print(len(os.listdir("shards")), "files, the first of them", sorted(pathlib.Path("shards").iterdir())[0])
paths = glob.glob("shards/*.txt")  # culprit
descend(network(), [batches(6)[int(pathlib.Path(path).stem)] for path in paths])
