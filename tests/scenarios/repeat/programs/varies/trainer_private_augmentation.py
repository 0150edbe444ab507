import sys

import numpy
from language import Sentences, small_gpt, trainer
from transformers import set_seed

set_seed(0)
rng = numpy.random.default_rng()  # culprit
dataset = Sentences(lambda tokens: tokens.roll(int(rng.integers(8))))
trainer(small_gpt(), dataset, sys.argv[1], gradient_accumulation_steps=2).train()
