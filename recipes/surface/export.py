"""Puts the trained networks into the package."""

import logging
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime import quantization
from torch import Tensor, nn

from facelight.maps.head import FLOOR
from facelight.maps.portrait import SIZE
from facelight.training import exchange
from recipes import shipping, weights
from recipes.mixer.ops import grey, shrink
from recipes.surface import train
from recipes.surface.networks import on_face


class _Surface(nn.Module):
    """Gives what `facelight.maps.head` reads: a floor, gains, masks and shape, channels last."""

    def __init__(self, surface: nn.Module) -> None:
        super().__init__()
        self.surface = surface

    def forward(self, crop: Tensor) -> list[Tensor]:
        shine, even, frontal, shape, logits = self.surface(crop)
        light = crop.permute(0, 3, 1, 2)[:, :3] * crop.permute(0, 3, 1, 2)[:, 3:]
        floor = FLOOR * grey(on_face(light)) + 1e-6
        versions = torch.maximum(light - shine, 0.1 * light), even, frontal
        gains = [((version + floor) / (light + floor)).log() for version in versions]
        maps = *gains, shrink(logits, 2).sigmoid(), shape
        return [floor, *(x.permute(0, 2, 3, 1) for x in maps)]


def _quantised(model: bytes) -> bytes:
    """The transformer in whole numbers. Weights have 7 bits, as 8 overflow on older processors."""
    logging.getLogger().setLevel(logging.ERROR)  # it suggests a step that this graph does not need
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "surface.onnx"
        quantization.quantize_dynamic(
            onnx.load_from_string(model), path, ["MatMul"], per_channel=True, reduce_range=True
        )
        return path.read_bytes()


def ship(checkpoint: Path) -> None:
    both = train.networks().cpu()
    both.load_state_dict(weights.unpack(torch.load(checkpoint, map_location="cpu")[1]))
    side = 32 * torch.export.Dim("side", min=4, max=SIZE // 32)
    crop, axes = torch.ones(1, SIZE, SIZE, 4), [{1: side, 2: side}]
    surface = _quantised(exchange.to_onnx(_Surface(both["surface"]), [crop], axes))
    shipping.ship("surface", exchange.halved(surface))
    ship_lamp(both["lamp"])


def ship_lamp(lamp: nn.Module) -> None:
    """Drafts run it on smaller maps."""
    side = 16 * torch.export.Dim("side", min=4, max=SIZE // 32)
    inputs = [torch.ones(1, n, SIZE // 2, SIZE // 2) for n in (5, 3)] + [torch.ones(1, 4)]
    axes = [{2: side, 3: side}, {2: side, 3: side}, None]
    shipping.ship("lamp", exchange.halved(exchange.to_onnx(lamp, inputs, axes)))
