import flax.linen as nn
import jax
import optax
from regression import batch

jax.config.update("jax_num_cpu_devices", 2)
rows = jax.sharding.NamedSharding(jax.sharding.Mesh(jax.devices(), "data"), jax.sharding.PartitionSpec("data"))
model, optimizer = nn.Dense(1), optax.adam(0.01)


def train_step(params, state, inputs):
    slopes = jax.grad(lambda params: (model.apply(params, inputs) ** 2).mean())(params)
    updates, state = optimizer.update(slopes, state)
    return optax.apply_updates(params, updates), state


params = model.init(jax.random.key(0), batch(0))
state, step = optimizer.init(params), jax.jit(train_step, donate_argnums=(0, 1))
for number in range(6):
    params, state = step(params, state, jax.device_put(batch(number), rows))
