import optax
from flax import nnx
from regression import batch

model = nnx.Linear(8, 1, rngs=nnx.Rngs(0))
optimizer = nnx.Optimizer(model, optax.adam(0.01), wrt=nnx.Param)


@nnx.jit
def train_step(model, optimizer, inputs):
    optimizer.update(model, nnx.grad(lambda model: (model(inputs) ** 2).mean())(model))


for number in range(6):
    train_step(model, optimizer, batch(number))
