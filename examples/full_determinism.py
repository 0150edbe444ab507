"""Asks Transformers for determinism, and gets CUDA_LAUNCH_BLOCKING=1 with it: see docs/full-determinism.md."""

import os
import tempfile

import torch
from transformers import BertConfig, BertForSequenceClassification, Trainer, TrainingArguments

config = BertConfig(vocab_size=64, hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32)
data = [{"input_ids": torch.arange(8) + number, "labels": number % 2} for number in range(32)]

with tempfile.TemporaryDirectory() as folder:
    arguments = TrainingArguments(folder, full_determinism=True, save_strategy="no", report_to=[], disable_tqdm=True)
    trainer = Trainer(args=arguments, model_init=lambda: BertForSequenceClassification(config), train_dataset=data)
    trainer.train()

print("deterministic algorithms:", torch.are_deterministic_algorithms_enabled())
print("CUDA_LAUNCH_BLOCKING:", os.environ.get("CUDA_LAUNCH_BLOCKING"))
