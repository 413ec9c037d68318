"""The real photos, labelled by the shipped surface network, which is quicker than the teacher."""

from pathlib import Path

import torch
from torch import Tensor, nn

from facelight._utils import networks
from recipes import data
from recipes.banks.photos import Photos
from recipes.mixer.ops import resize


class _Shipped(nn.Module):
    """With the outputs of `Surface`."""

    def forward(self, crops: Tensor) -> list[Tensor]:
        return [torch.cat(maps) for maps in zip(*map(self._one, crops.cpu().split(1)), strict=True)]

    def _one(self, crop: Tensor) -> list[Tensor]:
        floor, *maps = map(torch.from_numpy, networks.shipped_large("surface")(crop.numpy()))
        light, *gains, masks, shape = (x.permute(0, 3, 1, 2) for x in (crop[..., :3], *maps))
        matte, even, frontal = (((light + floor) * x.exp() - floor).clamp(min=0) for x in gains)
        return [light - matte, even, frontal, shape, resize(masks, crop.shape[1]).logit(1e-4)]


def labelled() -> Photos:
    photos = Photos()

    def build(path: Path) -> None:
        photos.label(_Shipped())
        torch.save([photos.labels, photos.shape], path)

    photos.labels, photos.shape = torch.load(data.cached("surface-labels.pt", build), mmap=True)
    return photos
