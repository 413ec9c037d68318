"""The third stage: pretrained features tell faces from things that no clutter of ours shows."""

import cv2
import numpy as np
import timm
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from facelight.faces.alignment import Alignment
from facelight.faces.verifier import CROP_SIZE, CROP_SPAN
from facelight.training import exchange, loop
from recipes import shipping
from recipes.finder import alarms, crops, scenes

_CROP = Alignment((CROP_SIZE - 1) / 2 * (1 + 1j), CROP_SIZE / CROP_SPAN)
_PRETRAINED = "mobilenetv3_small_100.lamb_in1k"
_SEEN_SIZE = 112  # the crop is enlarged to nearer the size on which those features were learnt
_STEPS, _BATCH, _RATE = 7000, 48, 1e-3


class Verifier(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = timm.create_model(_PRETRAINED, pretrained=True, in_chans=1, num_classes=0)
        self.head = nn.Linear(self.body.num_features, 1)
        nn.init.zeros_(self.head.weight)

    def forward(self, grey: Tensor) -> Tensor:
        grey = (grey / (grey.amax((2, 3), keepdim=True) + 1) + 0.03).sqrt()
        grey = grey - grey.mean((2, 3), keepdim=True)
        grey = grey / (grey.abs().mean((2, 3), keepdim=True) + 0.01)
        features = self.body.forward_features(
            functional.interpolate(grey, _SEEN_SIZE, mode="bilinear")
        )
        return self.head(features.mean((2, 3)))[:, 0]


def _sample(rng: np.random.Generator) -> loop.Batch:
    place = crops.near(rng, _CROP, rng.choice([0.05, 0.11]))
    if is_face := rng.random() < 0.5:
        canvas, _ = scenes.paste_face(rng, scenes.backdrop(rng, CROP_SIZE), place, hard=True)
    else:
        mistakes = (
            alarms.of_proposer(1) if rng.random() < 0.35 else alarms.of_both(rng.choice([1, 2, 2]))
        )
        canvas = crops.no_face(rng, place, CROP_SIZE, mistakes)
    canvas = crops.photographed(rng, canvas, place, hard=True)
    if rng.random() < 0.3:  # a face of few pixels
        small = cv2.resize(canvas, (int(rng.integers(32, 64)),) * 2, interpolation=cv2.INTER_AREA)
        canvas = cv2.resize(small, canvas.shape)
    return canvas[None], np.array(is_face)


def train() -> None:
    """With AdamW throughout: the other networks' optimiser would wash out what is pretrained."""
    rng, network = (
        np.random.default_rng(8),
        Verifier().to(memory_format=torch.channels_last).train(),
    )
    optimiser = torch.optim.AdamW(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _STEPS, pct_start=0.05)
    for _ in tqdm(range(_STEPS), "verifier", mininterval=10):
        grey, is_face = map(torch.from_numpy, loop.stack(_sample(rng) for _ in range(_BATCH)))
        optimiser.zero_grad()
        functional.binary_cross_entropy_with_logits(network(grey), is_face).backward()
        optimiser.step()
        schedule.step()
    shipping.ship(
        "verifier", exchange.export(network, torch.zeros(2, 1, CROP_SIZE, CROP_SIZE), (0,))
    )
