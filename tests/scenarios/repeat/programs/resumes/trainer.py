import sys

import torch
from language import Sentences, small_gpt, trainer
from transformers import set_seed

set_seed(0)
dataset = Sentences(lambda tokens: tokens.roll(int(torch.randint(8, ())))) if "augment" in sys.argv else Sentences()
job = trainer(small_gpt(), dataset, sys.argv[1], max_steps=12, save_strategy="steps", save_steps=3, save_total_limit=1)
job.train(resume_from_checkpoint="resume" in sys.argv or None)
