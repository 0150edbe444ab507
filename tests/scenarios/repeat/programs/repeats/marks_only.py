import numpy

import samestep

rng, weights = numpy.random.default_rng(0), numpy.zeros(4)
for _ in range(6):
    weights += rng.normal(size=4)
    samestep.mark("weights", weights)
    samestep.step()
