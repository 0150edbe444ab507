import sys

from language import Sentences, small_gpt, trainer
from transformers import set_seed

set_seed(0)
trainer(small_gpt(), Sentences(), sys.argv[1], gradient_accumulation_steps=2).train()
