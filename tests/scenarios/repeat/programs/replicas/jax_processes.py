"""Two JAX processes with replicated weights. With "drift", each makes its own learning rate."""

import multiprocessing
import socket
import sys

import jax
import numpy
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from regression import batch, loss


def work(rank, port):
    jax.distributed.initialize(f"127.0.0.1:{port}", 2, rank, coordinator_bind_address=f"127.0.0.1:{port}")
    mesh = Mesh(jax.devices(), "data")
    rate = 0.01 * (1 + rank * ("drift" in sys.argv))

    def spread(values, *axes):
        return jax.make_array_from_process_local_data(NamedSharding(mesh, PartitionSpec(*axes)), values)

    @jax.jit
    def step(params, inputs):
        return {"w": params["w"] - rate * jax.grad(loss)(params, inputs)["w"]}

    params = {"w": spread(numpy.zeros(8, "float32"))}
    for number in range(4):
        params = jax.block_until_ready(step(params, spread(batch(2 * number + rank), "data")))


if __name__ == "__main__":
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    workers = [multiprocessing.get_context("spawn").Process(target=work, args=(rank, port)) for rank in (0, 1)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    sys.exit(any(worker.exitcode for worker in workers))
