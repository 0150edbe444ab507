"""A JAX program that assigns XLA_FLAGS itself, and so would lose any determinism flags exported for it.

See docs/jax-flags.md.
"""

import os

import jax
import jax.numpy as jnp

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"


@jax.jit
def train_step(weights, key):
    key, subkey = jax.random.split(key)
    points = jax.random.normal(subkey, (16, 8))
    loss, gradient = jax.value_and_grad(lambda w: jnp.mean((points @ w - points.sum(1)) ** 2))(weights)
    return weights - 0.1 * gradient, key, loss


weights, key = jnp.zeros(8), jax.random.key(0)
for _ in range(10):
    weights, key, loss = train_step(weights, key)
print(f"final loss {loss:.8f} on {jax.device_count()} devices")
print("XLA_FLAGS =", os.environ["XLA_FLAGS"])
