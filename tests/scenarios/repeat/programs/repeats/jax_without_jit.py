import jax.numpy as jnp
from regression import batch, descend

params = {"w": jnp.zeros(8)}
for number in range(6):
    params = descend(params, batch(number))
