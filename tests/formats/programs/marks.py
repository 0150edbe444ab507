"""Values that are the same on every machine, so that only a change in samestep can change their recording."""

import numpy

import samestep

for step in (1, 2, 3):
    samestep.mark("array", numpy.arange(6, dtype="float32").reshape(2, 3).T * step)
    samestep.mark("nest", {"b": [step, 0.5, None], "a": ("text", b"bytes", {"c": True})})
    samestep.step()
