"""An earlier, killed build left its lock file."""

from pathlib import Path

import torch.distributed as dist
from torch.utils.cpp_extension import load_inline

dist.init_process_group("gloo")
rank = dist.get_rank()
Path("build").mkdir(exist_ok=True)
Path("build/lock").touch()
print("ready", flush=True)
if rank == 0:
    load_inline("fused", "int one() { return 1; }", functions=["one"], build_directory="build")  # <- here
dist.barrier()
