"""Train the surface and lamp networks: `python -m recipes.surface`. It goes on where it stopped."""

import argparse

import torch

from facelight.maps.portrait import SIZE
from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.fit import ON_GPU, memory, restart
from recipes.surface import export, teacher, train
from recipes.surface.batches import Portraits

parser = argparse.ArgumentParser(description=__doc__)
add = parser.add_argument
add("--seconds", type=float, default=900 if ON_GPU else 36000, help="for the whole of the training")
add("--teacher-seconds", type=float, default=200 * ON_GPU, help="for improving the teacher first")
add("--again", action="store_true", help="train on from a finished checkpoint, for all that time")
options = parser.parse_args()

if options.again:
    restart(train.CHECKPOINT)

if not train.CHECKPOINT.exists() or torch.load(train.CHECKPOINT)[0] < 1:
    heads, photos = Heads("portraits", 0.4 * memory()), Photos()
    heads.wait_for(200)
    if options.teacher_seconds:
        teacher.improve(Portraits(heads, photos, SIZE, 0.08), options.teacher_seconds)
    teacher.label(photos)
    train.train(train.networks(), heads, photos, options.seconds)
export.ship(train.CHECKPOINT)
