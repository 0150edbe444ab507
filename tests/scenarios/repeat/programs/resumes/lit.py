import sys

import lightning
import torch
from parts import network, points


class Regression(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.net = network(dropout=0.2 if "dropout" in sys.argv else 0)

    def training_step(self, batch, _):
        return torch.nn.functional.mse_loss(self.net(batch[0]), batch[1])

    def validation_step(self, batch, _):
        self.net(batch[0])

    def configure_optimizers(self):
        optimizer = torch.optim.Adam(self.parameters(), lr=0.01)
        return [optimizer], [torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)]


lightning.seed_everything(0)
loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(*points(32)), 8)
every = {"every_n_train_steps": 2} if "midway" in sys.argv else {}
saver = lightning.pytorch.callbacks.ModelCheckpoint(sys.argv[1], "latest", enable_version_counter=False, **every)
trainer = lightning.Trainer(max_epochs=3, callbacks=[saver], default_root_dir=sys.argv[1], enable_progress_bar=False)
trainer.fit(Regression(), loader, loader, ckpt_path=f"{sys.argv[1]}/latest.ckpt" if "resume" in sys.argv else None)
