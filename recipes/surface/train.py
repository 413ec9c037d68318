"""The two stages: the teacher learns and labels the photos, then the shipped networks learn."""

from pathlib import Path

import torch
from torch import nn

from recipes import data
from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.fit import ON_GPU, compiled, fit, on_device
from recipes.surface import teacher
from recipes.surface.batches import Counts, Portraits
from recipes.surface.losses import losses
from recipes.surface.networks import Lamp, Student, Surface

FIRST_TEACHER = data.DATA.parent / "training" / "teacher.pt"
TEACHER = data.OUT / "teacher.pt"


def open_portraits() -> Portraits:
    gigabytes = 0.36 * torch.cuda.mem_get_info()[1] / 2**30 if ON_GPU else 5
    portraits = Portraits(Heads("portraits", gigabytes), Photos())
    portraits.heads.wait_for(200)
    return portraits


def train_teacher(portraits: Portraits, seconds: float) -> None:
    """It labels the photos anew for each round, and learns from them relit."""
    network = on_device(teacher.load(FIRST_TEACHER))
    rounds = [(0.4, Counts(42, 12, 10)), (0.6, Counts(30, 26, 8))]
    for number, (share, counts) in enumerate(rounds, start=1):
        portraits.photos.label(network)
        counts = counts if ON_GPU else Counts(*(count // 6 for count in counts))

        def step(counts: Counts = counts) -> dict[str, torch.Tensor]:
            return losses(portraits(counts, by_hints=True), network)

        checkpoint = data.OUT / f"teacher-{number}.pt"
        fit(network, step, portraits.heads.refill, 0.005, share * seconds, checkpoint)
    teacher.save(network, TEACHER)


def train_surface(portraits: Portraits, seconds: float, checkpoint: Path) -> nn.ModuleDict:
    portraits.photos.label(on_device(teacher.load(TEACHER)))
    both = on_device(nn.ModuleDict({"surface": Surface(Student()), "lamp": Lamp()}))
    counts = Counts(28, 26, 10) if ON_GPU else Counts(6, 4, 2)
    batch, score = compiled(portraits.__call__), compiled(losses)

    def step() -> dict[str, torch.Tensor]:
        return score(batch(counts), both["surface"], both["lamp"])

    fit(both, step, portraits.heads.refill, 0.006, seconds, checkpoint)
    return both
