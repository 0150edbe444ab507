"""Only process 0 gathers a metric."""

import os

import jax
import jax.numpy as jnp
from jax.experimental import multihost_utils

jax.distributed.initialize(f"127.0.0.1:{os.environ['MASTER_PORT']}", 2, int(os.environ["RANK"]))
multihost_utils.sync_global_devices("start")
print("ready", flush=True)
if jax.process_index() == 0:
    multihost_utils.process_allgather(jnp.ones(4))  # <- here
