"""The second of two JAX processes is never started."""

import os

import jax

address = f"127.0.0.1:{os.environ['PORT']}"
jax.distributed.initialize(address, 2, 0, initialization_timeout=5, coordinator_bind_address=address)
