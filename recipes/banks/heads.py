"""A ring of rendered heads, in which new ones replace the oldest while training runs."""

import os
import subprocess
import sys
import time

import numpy as np
import torch
from torch import Tensor

from recipes import data
from recipes.banks.renders import KINDS
from recipes.heads import skin
from recipes.mixer.dice import DEVICE, ON_GPU
from recipes.mixer.scene import Scene, lifelike
from recipes.mixer.stage import Stage

# On a CPU, rendering takes its time from training, so heads are replaced slowly.
_WAITING_FILES, _TAKEN_FILES = (2000, 16) if ON_GPU else (30, 10)
_FIXED_LAYERS = 5  # the last ones, which every scene has


class Heads:
    """Starts a renderer on each spare core. The ring takes `gigabytes` on the device."""

    def __init__(self, kind: str, gigabytes: float) -> None:
        self.kind, self.seen = KINDS[kind], 0
        self.arrays: dict[str, Tensor] = {}
        self._bytes, self._filled = gigabytes * 2**30, torch.zeros((), device=DEVICE)
        self._folder = data.OUT / kind
        self._folder.mkdir(parents=True, exist_ok=True)
        skin.textures(set_aside=False)  # built once, before the renderers need them
        command = [sys.executable, "-m", "recipes.banks.renders", kind, str(self._folder)]
        command.append(str(_WAITING_FILES))
        environment = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        for _ in range(max((os.cpu_count() or 1) - 1, 1)):
            subprocess.Popen(command, cwd=data.ROOT, env=environment)

    def refill(self, most_files: int = _TAKEN_FILES) -> None:
        for path in list(self._folder.glob("*.npy"))[:most_files]:
            records = np.load(path)
            capacity = int(self._bytes / records.itemsize)
            rows = torch.arange(self.seen, self.seen + len(records), device=DEVICE) % capacity
            for key in records.dtype.names:
                values = torch.from_numpy(records[key].copy()).to(DEVICE).nan_to_num(0, 0, 0)
                if key not in self.arrays:
                    self.arrays[key] = values.new_zeros(capacity, *values.shape[1:])
                self.arrays[key][rows] = values
            self.seen += len(records)
            self._filled.fill_(min(self.seen, capacity))
            path.unlink()

    def wait_for(self, count: int) -> None:
        while self.seen < count:
            self.refill(1000)
            time.sleep(0.2)

    def rows(self, n: int) -> Tensor:
        return (torch.rand(n, device=DEVICE) * (self._filled - 0.01)).long()

    def free_lamps(self, rows: Tensor) -> Tensor:
        return self.arrays["lamps"][rows, : self.kind.lamps]

    def scene(
        self, stage: Stage, rows: Tensor, chosen: Tensor, is_marked: Tensor | float = 1
    ) -> Scene:
        """The middle of those heads under their `chosen` lamps. Every other one is mirrored."""
        count = self.arrays["layers"].shape[1]
        fixed = torch.arange(count - _FIXED_LAYERS, count, device=DEVICE).expand(len(rows), -1)
        margin = (self.kind.size - stage.size) // 2
        middle = ..., *[slice(margin, margin + stage.size)] * 2
        layers = self.arrays["layers"][middle][rows[:, None], torch.cat([chosen, fixed], 1)]
        lamps = self.arrays["lamps"][rows[:, None], chosen]
        sign = 1 - 2 * (torch.arange(len(rows), device=DEVICE) % 2).view(-1, 1, 1)

        def mirrored(images: Tensor) -> Tensor:
            is_flipped = sign.view(-1, *[1] * (images.ndim - 1)) < 0
            return torch.where(is_flipped, images.flip(-1), images).float()

        albedo, shape, masks = (
            mirrored(self.arrays[k][middle][rows]) for k in ("albedo", "shape", "masks")
        )
        shape = torch.cat([shape[:, :1] * sign[..., None], shape[:, 1:]], 1)
        lamps = torch.cat([lamps[..., :1] * sign, lamps[..., 1:]], 2)
        tone = self.arrays["tone"][rows]
        scene = Scene(mirrored(layers), lamps, albedo, tone, shape, masks)
        return scene._replace(albedo=torch.lerp(albedo, lifelike(stage, scene).albedo, is_marked))
