import time

import jax
from regression import batch, train

key = jax.random.PRNGKey(time.time_ns() % 2**31)  # culprit
train({"w": jax.random.normal(key, (8,))}, map(batch, range(6)))
