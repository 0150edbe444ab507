import sys

import jax
import optax
import orbax.checkpoint as orbax
from regression import loss

optimizer = optax.adam(0.05)


@jax.jit
def train_step(params, opt_state, key):
    key, subkey = jax.random.split(key)
    updates, opt_state = optimizer.update(jax.grad(loss)(params, jax.random.normal(subkey, (8, 8))), opt_state)
    return optax.apply_updates(params, updates), opt_state, key


params, start = {"w": jax.numpy.zeros(8)}, 0
state = {"params": params, "opt_state": optimizer.init(params), "key": jax.random.PRNGKey(0)}
manager = orbax.CheckpointManager(sys.argv[1], options=orbax.CheckpointManagerOptions(max_to_keep=1))
if "resume" in sys.argv:
    start = manager.latest_step()
    saved = manager.restore(start, args=orbax.args.StandardRestore(state))
    state.update({name: value for name, value in saved.items() if name not in sys.argv})
for step in range(start + 1, 11):
    state = dict(zip(state, train_step(*state.values())))
    if step % 3 == 0:
        manager.save(step, args=orbax.args.StandardSave(state))
manager.wait_until_finished()
