"""Rebuild the light network: `python -m recipes.lights`."""

import argparse

from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.fit import ON_GPU, memory, restart
from recipes.lights.batches import Faces
from recipes.lights.train import CHECKPOINT, ship, train
from recipes.surface import teacher

parser = argparse.ArgumentParser(description=__doc__)
add = parser.add_argument
add("--seconds", type=float, default=400 if ON_GPU else 36000, help="for the whole of the training")
add("--again", action="store_true", help="train on from a finished checkpoint, for all that time")
options = parser.parse_args()

if options.again:
    restart(CHECKPOINT)

faces = Faces(Heads("faces", 0.4 * memory()), Photos())
teacher.label(faces.photos)
faces.heads.wait_for(2500)
ship(train(faces, options.seconds), faces)
