"""Linear regression in JAX."""

import jax
import jax.numpy as jnp
import numpy


def batch(number):
    return numpy.sin(numpy.arange(number, number + 64, dtype="float32") * 1.7).reshape(8, 8)


def loss(params, inputs):
    return jnp.mean((inputs @ params["w"] - inputs.sum(1)) ** 2)


def descend(params, inputs):
    return jax.tree.map(lambda value, slope: value - 0.05 * slope, params, jax.grad(loss)(params, inputs))


def train(params, batches):
    step = jax.jit(descend, donate_argnums=0)
    for inputs in batches:
        params = step(params, inputs)
