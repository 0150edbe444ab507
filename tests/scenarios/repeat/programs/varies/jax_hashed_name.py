import jax
from regression import batch, train

key = jax.random.fold_in(jax.random.key(0), hash("dense") % 2**31)  # culprit
train({"w": jax.random.normal(key, (8,))}, map(batch, range(6)))
