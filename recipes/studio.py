"""Rendered people under a rig's lamps, to add to a small database: `python -m recipes.studio`."""

import argparse
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from facelight import find_faces
from facelight.io.colour import LUMINANCE
from facelight.lighting import to_angles
from facelight.papers.class_model.folder import Dataset, read_dataset
from recipes.heads import dress, shape, skin
from recipes.heads.head import Head, assemble
from recipes.heads.render import Lamps, render

_LIVELY = 3  # most faces then have several expressions at once
_LAMP_DISTANCE = 300.0


def sitter(rng: np.random.Generator, *, liveliness: float = 0) -> Head:
    """A bare-headed person who faces the camera."""
    vertices, tone = shape.random_shape(rng, liveliness), rng.random()
    hair = dress.random_hair_colour(rng, tone)
    worn = [dress.shirt(rng), dress.hair(rng, vertices[shape.SKIN], hair)]
    pose = rng.normal(0, [2, 3, 1])
    return assemble(
        rng, vertices, skin.random_skin(rng, tone, hair, set_aside=False), worn, pose, 200
    )


def sitting(
    rng: np.random.Generator,
    head: Head,
    directions: np.ndarray,
    size: int,
    span: float,
    softness: float = 1,
) -> tuple[np.ndarray, np.ndarray]:
    """Linear luminance under each lamp and then in flat light, and the five landmarks."""
    count = len(directions)
    lamps = Lamps(directions, np.full(count, softness), np.full(count, _LAMP_DISTANCE))
    layers = render(rng, head, lamps, head.alignment, size, span)
    images = layers.diffuse * (layers.albedo @ LUMINANCE) + layers.specular
    images += layers.bounce * (layers.albedo @ (layers.skin_colour * LUMINANCE))
    return images[: count + 1].clip(0, None).astype(np.float32), layers.landmarks


def warp(images: np.ndarray, to_image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    flags, border = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
    return np.stack([cv2.warpAffine(i, to_image, size, None, flags, border) for i in images])


def write_subjects(like: Dataset, out: Path, numbers: range, *, expressions: bool = False) -> None:
    """A folder of linear 16-bit images and a lights.csv for each number, framed like `like`."""
    framing, directions = like.database.framing, like.database.lamp_directions
    template = _usual_landmarks(like) if framing.crop_size else None
    for number in tqdm(numbers, "rendering", mininterval=10):
        rng = np.random.default_rng([11, number])
        head = sitter(rng, liveliness=_LIVELY * expressions)
        if template is None:
            images, _ = sitting(rng, head, directions, 144, 4.2)
        else:
            images, landmarks = sitting(rng, head, directions, 88, 2.3)
            to_image = np.linalg.lstsq(np.c_[template, np.ones(5)], landmarks, rcond=None)[0].T
            images = warp(images, to_image, framing.size)
        pixels = (images * (50000 / np.percentile(images, 99.9))).clip(0, 65535).astype(np.uint16)
        folder, rows = out / f"rendered-{number:04}", ["file,subject,azimuth,elevation"]
        folder.mkdir(parents=True)
        for lamp, direction in enumerate(directions):
            cv2.imencode(".pgm", pixels[lamp])[1].tofile(folder / f"{lamp:03}.pgm")
            rows.append(
                "{:03}.pgm,{},{:.2f},{:.2f}".format(lamp, folder.name, *to_angles(direction))
            )
        (folder / "lights.csv").write_text("\n".join(rows) + "\n")


def _usual_landmarks(like: Dataset) -> np.ndarray:
    fronts = like.database.images[like.database.lamps == 0]
    faces = [find_faces(front, cropped=True, linear=True)[0] for front in fronts]
    return np.median([face.landmarks for face in faces], axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("like", type=Path, help="a labelled folder, whose lamps and framing are copied")
    add("out", type=Path, help="a new folder")
    add("--subjects", type=int, default=100)
    add("--expressions", action="store_true", help="smiles, open mouths, frowns and closed eyes")
    add("--cropped", action="store_true", help="the folder's images are tight crops of faces")
    options = parser.parse_args()
    if options.out.exists():
        parser.error(f"{options.out} exists")
    like = read_dataset(options.like, cropped=options.cropped, linear=True)
    write_subjects(like, options.out, range(options.subjects), expressions=options.expressions)


if __name__ == "__main__":
    main()
