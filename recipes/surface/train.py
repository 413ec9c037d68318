"""Training of the surface network and the lamp network, side by side."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from torch import nn

from recipes.fit import ON_GPU, compiled, fit, on_device
from recipes.surface import teacher
from recipes.surface.batches import Batch, Counts, Portraits
from recipes.surface.dino import DinoBody
from recipes.surface.losses import losses
from recipes.surface.networks import Lamp, Surface

CHECKPOINT = Path(__file__).with_name("checkpoint.pt")
_BLOCKS = 6
_COUNTS, _RATE = (Counts(28, 26, 10), 0.006) if ON_GPU else (Counts(5, 3, 2), 0.003)
_PAUSE = 16  # batches before one comes back


def networks() -> nn.ModuleDict:
    """The surface network starts as the teacher, cut down to the first blocks of DINOv2."""
    surface, whole = Surface(DinoBody(_BLOCKS)), teacher.load().state_dict()
    shapes = {key: weight.shape for key, weight in surface.state_dict().items()}
    surface.load_state_dict({k: whole[k][tuple(map(slice, shape))] for k, shape in shapes.items()})
    return on_device(nn.ModuleDict({"surface": surface, "lamp": Lamp()}))


def _twice(mix: Callable[[], Batch]) -> Iterator[Batch]:
    """Mixing costs a CPU half as much as learning, so each batch comes back once, mirrored."""
    waiting: deque[Batch] = deque()
    while True:
        waiting.append(batch := mix())
        yield batch
        if len(waiting) > _PAUSE:
            yield waiting.popleft().mirrored()


def train(both: nn.ModuleDict, portraits: Portraits, seconds: float, checkpoint: Path) -> None:
    mix, score = partial(compiled(portraits.__call__), _COUNTS), compiled(losses)
    batch = mix if ON_GPU else _twice(mix).__next__
    step = partial(score, surface=both["surface"], lamp=both["lamp"])
    fit(both, lambda: step(batch()), portraits.heads.refill, _RATE, seconds, checkpoint)
