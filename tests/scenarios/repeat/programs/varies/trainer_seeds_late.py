import sys

from language import Sentences, trainer
from transformers import GPT2Config, GPT2LMHeadModel

config = GPT2Config(vocab_size=50, n_positions=8, n_embd=16, n_layer=1, n_head=2)
model = GPT2LMHeadModel(config)  # culprit
trainer(model, Sentences(), sys.argv[1], full_determinism=True).train()
