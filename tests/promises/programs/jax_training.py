"""Trains with donated arrays for longer than the probe's tick, and prints a hash of every bit that it ends with."""

import hashlib
import sys
import time

import jax
import jax.numpy as jnp


def step(weights, key):
    inputs = jax.random.normal(key, (16, 32))
    return weights - 0.01 * jax.grad(lambda weights: jnp.tanh(inputs @ weights).var())(weights)


update, weights = jax.jit(step, donate_argnums=0), jnp.eye(32)
for key in jax.random.split(jax.random.PRNGKey(0), 100):
    weights = update(weights, key)
    time.sleep(0.01)
print(hashlib.sha256(weights.tobytes()).hexdigest())
print("done", file=sys.stderr)
