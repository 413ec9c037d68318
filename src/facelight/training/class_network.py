"""Teaches the shipped light network a user's own class."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight._utils.networks import MODELS
from facelight._utils.progress import Progress
from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment, to_points
from facelight.faces.search import find_faces
from facelight.lights import sphere
from facelight.lights.network import CROP_SIZE, CROP_SPAN
from facelight.training import exchange, light_network, loop
from facelight.training.light_network import LightNetwork, blobs, poisson_loss
from facelight.training.mixer import Mixer, Subject

Stacks = Sequence[tuple[Floats, Floats]]  # each subject's grey images and their light directions

_BATCH = 96
# The rates of the hidden layers and of the rest. Of faces, much is known that should be kept.
_FACE_RATES, _OTHER_RATES = (0.003, 0.001), (0.008, 0.003)
_FIRST_ROUND = 0.6  # its share of the steps
_CALIBRATION_PHOTOS = 600
_EXAMINED = 15  # subjects, to tell whether they are faces
_FEWEST_LAMPS = 16  # that leave some to hold out
_TWINS = np.cos(np.radians(3))


class ClassNetwork(nn.Module):
    """The light network on a class's grey patches, without colours and shares.

    Faces are shown to it where, and as large as, it has always seen them.
    """

    def __init__(self, face: Alignment | None, height: int, width: int) -> None:
        super().__init__()
        self.lights, self.places = LightNetwork(), None
        if face:
            rows, columns = np.indices((CROP_SIZE, CROP_SIZE))
            pixels = np.dstack([columns, rows, np.ones_like(rows)])
            places = pixels @ face.crop_to_image(CROP_SIZE, CROP_SPAN).T
            self.places = torch.tensor((2 * places[None] + 1) / (width, height) - 1).float()

    def framed(self, crop: Tensor) -> Tensor:
        if self.places is None:
            return crop
        grey = functional.grid_sample(crop[None, ..., 0], self.places, "bilinear", "border", False)
        opacity = (self.places.abs().amax(3) < 1).float().expand_as(grey[0])
        return torch.stack([grey[0], grey[0], grey[0], opacity], 3)

    def forward(self, crop: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.lights(self.framed(crop))[:5])


def train(stacks: Stacks, steps: int, progress: Progress, rig_only: bool) -> bytes:
    """A network as ONNX. Its uncertainty is fitted halfway, on images that it has yet to see."""
    rng, (known, held) = (
        np.random.default_rng(0),
        (stacks, stacks) if rig_only else held_out(stacks),
    )
    subjects = ([Subject(*stack, is_shaped=not rig_only) for stack in x] for x in (known, stacks))
    first, second = map(Mixer, subjects)
    first_steps = round(_FIRST_ROUND * steps)

    def batch(rng: np.random.Generator, step: int) -> loop.Batch:
        if step == first_steps + 1:
            network.lights.calibration = _calibration(network, held)
            network.train()
        mixer = first if step <= first_steps else second
        return loop.stack(mixer.sample(rng) for _ in range(_BATCH))

    network = ClassNetwork(face := usual_face(stacks), *stacks[0][0].shape[1:])
    example = network.framed(torch.from_numpy(batch(rng, 0)[0]))
    exchange.restore(network.lights, MODELS / "lights.onnx", example)
    rates = _FACE_RATES if face and not rig_only else _OTHER_RATES
    loop.fit(network, batch, partial(_losses, network), steps, *rates, progress=progress)
    return light_network.export(network)


def usual_face(stacks: Stacks) -> Alignment | None:
    """Where the face lies in the subjects' images, if they show faces."""
    fronts = (images[lamps[:, 2].argmax()] for images, lamps in stacks[:_EXAMINED])
    faces = [find_faces(x / (x.max() or 1), cropped=True, linear=True)[0] for x in fronts]
    if np.median([face.score for face in faces]) < 0.9:
        return None
    found = Alignment.from_landmarks(to_points(np.median([x.landmarks for x in faces], axis=0)))
    return Alignment(found.centre, found.unit)


def held_out(stacks: Stacks) -> tuple[Stacks, Stacks]:
    """What the first round learns from, and what it does not see.

    That is a fifth of the subjects under a fifth of the lamps, as far as there are enough.
    """
    known = [stack for index, stack in enumerate(stacks) if index % 5 != 4]
    held = stacks[4::5] or stacks
    lamps = max((directions for _, directions in held), key=len)
    if len(lamps) < _FEWEST_LAMPS:
        return known, held
    # A lamp goes with its mirror image, from which the network would learn it otherwise.
    folded = np.c_[abs(lamps[:, 0]), lamps[:, 1:]]
    distinct = folded[~np.tril(folded @ folded.T > _TWINS, -1).any(axis=1)]
    chosen = distinct[(-distinct[:, 2]).argsort()[2::5]]

    def part(stacks: Stacks, is_chosen: bool) -> Stacks:
        kept = []
        for images, directions in stacks:
            cosines = np.c_[abs(directions[:, 0]), directions[:, 1:]] @ chosen.T
            if (rows := (cosines > _TWINS).any(axis=1) == is_chosen).any():
                kept.append((images[rows], directions[rows]))
        return kept

    return part(known, False) or known, part(held, True) or held


def _losses(network: ClassNetwork, *batch: Tensor) -> dict[str, Tensor]:
    crops, lights, ambients, priors = batch
    strengths = lights[..., 3:]
    counts = blobs(lights[..., :3], torch.from_numpy(sphere.directions())) * (strengths > 0)
    log_density, strength, softness, ambient, _ = network(crops)
    return {
        "where": poisson_loss(log_density, counts.sum(1), priors),
        "strength": 3 * (counts * (strength[:, None] - strengths).abs()).sum() / len(crops),
        "softness": 0.02 * (counts * softness[:, None]).sum() / len(crops),  # lamps count as hard
        "ambient": 4 * functional.l1_loss(ambient, ambients),
    }


def _calibration(network: ClassNetwork, stacks: Stacks) -> Tensor:
    rng, mixer = np.random.default_rng(1), Mixer([Subject(*x, is_shaped=False) for x in stacks])
    samples = (mixer.sample(rng) for _ in range(_CALIBRATION_PHOTOS))
    photos = ((x.crop, x.lights[x.lights[:, 3] > 0, :3]) for x in samples)
    return light_network.calibration(network, photos)
