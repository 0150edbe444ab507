import jax.numpy as jnp
import numpy
from regression import batch, train

order = numpy.random.permutation(12)  # culprit
train({"w": jnp.zeros(8)}, map(batch, order))
