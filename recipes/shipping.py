"""Long training runs for the shipped networks, and putting their results into the package."""

from collections.abc import Callable

import cv2
import numpy as np
from torch import Tensor, nn
from tqdm import tqdm

from facelight._utils import networks
from facelight.training import loop
from recipes import data


def fit(
    name: str,
    network: nn.Module,
    make_batch: Callable[[np.random.Generator, int], loop.Batch],
    losses: Callable[..., dict[str, Tensor]],
    steps: int,
    rate: float,
) -> None:
    """`loop.fit`, carrying on from the checkpoint called `name` if there is one."""
    cv2.setNumThreads(1)  # samples are too small to share out
    loop.fit(
        network,
        make_batch,
        losses,
        steps,
        rate,
        checkpoint=data.OUT / f"{name}.pt",
        progress=lambda items, _: tqdm(items, name, mininterval=10),
    )


def ship(name: str, model: bytes) -> None:
    (networks.MODELS / f"{name}.onnx").write_bytes(model)
    networks.shipped.cache_clear()  # later steps of a recipe use the new file
