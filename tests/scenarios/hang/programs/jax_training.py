"""Healthy: a JAX loop has neither optimizer steps nor torch's collectives."""

import os
import time

import jax
import jax.numpy as jnp
from jax.experimental import multihost_utils

jax.distributed.initialize(f"127.0.0.1:{os.environ['MASTER_PORT']}", 2, int(os.environ["RANK"]))
update = jax.jit(lambda weights: jnp.tanh(weights @ weights))
weights = update(jnp.ones((64, 64)))
multihost_utils.sync_global_devices("start")
print("ready", flush=True)
while not multihost_utils.process_allgather(jnp.array(os.path.exists("release"))).any():
    weights = update(weights)
    time.sleep(0.02)
