import torch

torch.manual_seed(0)
torch.set_num_threads(4)
table = torch.randn(50, requires_grad=True)
for _ in range(8):
    indices, weights = torch.randint(50, (2_000_000,)), torch.randn(2_000_000)
    picked = table[indices]  # culprit
    (picked * weights).mean().backward()
    table.data -= table.grad
    table.grad = None
