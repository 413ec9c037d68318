"""Train the next light network: `python -m recipes.coloured_lights`."""

import argparse

from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.coloured_lights.batches import Faces
from recipes.coloured_lights.train import train
from recipes.fit import ON_GPU, memory
from recipes.surface import teacher

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seconds", type=float, default=400 if ON_GPU else 18000, help="in all")
options = parser.parse_args()

faces = Faces(Heads("faces", 0.4 * memory()), Photos())
teacher.label(faces.photos)
faces.heads.wait_for(2500)
train(faces, options.seconds)
