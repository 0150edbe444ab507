import os

import numpy

import samestep

path = os.path.join(os.environ["XDG_CACHE_HOME"], "noise.npy")
if not os.path.exists(path):
    os.makedirs(os.path.dirname(path), exist_ok=True)
    numpy.save(path, numpy.frombuffer(os.urandom(16), "uint8"))
samestep.mark("noise", numpy.load(path))
