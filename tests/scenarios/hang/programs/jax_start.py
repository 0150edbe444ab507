"""A correct JAX program, for faults that lie in how it is started."""

import os

import jax

print("ready", flush=True)
coordinator = f"{os.environ['MASTER_ADDR']}:{os.environ['MASTER_PORT']}"
jax.distributed.initialize(coordinator, 2, int(os.environ["RANK"]))  # <- here
