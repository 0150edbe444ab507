import os

import jax
import numpy
from regression import batch, descend


def sensor():
    return numpy.frombuffer(os.urandom(8), "uint8").astype("float32") / 256


@jax.jit
def step(params, inputs):
    reading = jax.pure_callback(sensor, jax.ShapeDtypeStruct((8,), "float32"))  # culprit
    return descend(params, inputs + reading)


params = {"w": numpy.zeros(8, "float32")}
for number in range(4):
    params = step(params, batch(number))
