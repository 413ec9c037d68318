"""Training of the surface network and the lamp network, side by side."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from torch import nn

from facelight.maps.portrait import CLOSE_UP, SIZE
from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.fit import ON_GPU, Losses, batches, compiled, fit, on_device
from recipes.surface import teacher
from recipes.surface.batches import Batch, Counts, Portraits
from recipes.surface.dino import DinoBody
from recipes.surface.layers import fold_batch_norms
from recipes.surface.losses import losses
from recipes.surface.networks import Lamp, Surface

CHECKPOINT = Path(__file__).with_name("checkpoint.pt")
_BLOCKS = 6
_RATE = 0.003 if ON_GPU else 0.002
_WHOLE = Counts(28, 26, 10) if ON_GPU else Counts(2, 1, 1)
_CLOSE = Counts(36, 20, 8) if ON_GPU else Counts(9, 4, 3)


def networks() -> nn.ModuleDict:
    """The surface network starts as the teacher, cut down to the first blocks of DINOv2."""
    surface, whole = Surface(DinoBody(_BLOCKS, residuals=1)), teacher.load().state_dict()
    own = surface.state_dict()
    shared = {key: whole[key][tuple(map(slice, own[key].shape))] for key in own.keys() & whole}
    surface.load_state_dict(own | shared)
    fold_batch_norms(surface)
    return on_device(nn.ModuleDict({"surface": surface, "lamp": Lamp()}))


def _part(portraits: Portraits, counts: Counts, *networks: nn.Module) -> Callable[[], Losses]:
    mix, score = partial(compiled(portraits.__call__), counts), compiled(losses)
    batch = batches(mix, Batch.mirrored)
    return lambda: score(batch(), *networks)


def train(both: nn.ModuleDict, heads: Heads, photos: Photos, seconds: float) -> None:
    """Close-ups of the face cost a quarter as much as whole crops, and teach most of the light."""
    whole = _part(Portraits(heads, photos, SIZE, 0.06), _WHOLE, *both.values())
    close = _part(Portraits(heads, photos, CLOSE_UP, 0.2), _CLOSE, *both.values())
    fit(both, [whole, close], heads.refill, _RATE, seconds, CHECKPOINT)
