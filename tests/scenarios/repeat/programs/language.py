"""A tiny language model and its Trainer."""

import torch
from transformers import GPT2Config, GPT2LMHeadModel, Trainer, TrainingArguments


class Sentences(torch.utils.data.Dataset):
    def __init__(self, augment=lambda tokens: tokens):
        self.augment = augment

    def __len__(self):
        return 32

    def __getitem__(self, index):
        tokens = self.augment((torch.arange(8) * (index + 1) + index // 7) % 50)
        return {"input_ids": tokens, "labels": tokens}


def small_gpt():
    return GPT2LMHeadModel(GPT2Config(vocab_size=50, n_positions=8, n_embd=16, n_layer=1, n_head=2))


def trainer(model, dataset, folder, **settings):
    defaults = {"max_steps": 8, "per_device_train_batch_size": 4, "save_strategy": "no", "disable_tqdm": True}
    arguments = TrainingArguments(folder, use_cpu=True, report_to=[], **{**defaults, **settings})
    return Trainer(model, arguments, train_dataset=dataset)
