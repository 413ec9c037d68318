"""A whole head, posed in front of a camera."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from facelight._utils.maths import smoothstep
from facelight.faces.alignment import Alignment, Points
from recipes.heads import dress, shape, skin
from recipes.heads.mesh import Part, unit, vertex_normals
from recipes.heads.skin import Skin
from recipes.labels import five_of_68

_PIVOT = np.array([0, 0, 9.5])  # the middle of the face, where the camera looks


@dataclass(frozen=True)
class Head:
    """The camera stands on the z axis at `distance`. The first part is the skin."""

    parts: list[Part]
    skin: Skin
    landmarks: np.ndarray  # (5, 3)
    distance: float

    def project(self, points: np.ndarray) -> Points:
        """Onto the image plane z = 0, in centimetres with y down."""
        magnification = self.distance / (self.distance - points[..., 2])
        return (points[..., 0] - 1j * points[..., 1]) * magnification

    @property
    def alignment(self) -> Alignment:
        """The face's frame on the image plane."""
        return Alignment.from_landmarks(self.project(self.landmarks))


def random_head(
    rng: np.random.Generator,
    *,
    max_yaw: float = 45,
    max_tilt: float = 25,
    tone: float | None = None,
    set_aside: bool = False,
) -> Head:
    """A random person in a random pose. `tone` runs from 0 (lightest) to 1 (darkest)."""
    vertices = shape.random_shape(rng)
    tone = rng.random() if tone is None else tone
    hair_colour = dress.random_hair_colour(rng, tone)
    surface = skin.random_skin(rng, tone, hair_colour, set_aside=set_aside)
    worn = [dress.shirt(rng)]
    if rng.random() < 0.1:
        worn += dress.hat(rng, vertices[shape.SKIN])
    elif rng.random() < 0.9:
        worn.append(dress.hair(rng, vertices[shape.SKIN], hair_colour))
    if rng.random() < 0.22:
        worn += dress.glasses(rng, vertices[shape.model()["landmarks68"]])
    pose = rng.uniform(-1, 1, 3) * (max_yaw, max_tilt, max_tilt) * rng.choice([0.25, 0.6, 1, 1])
    distance = 35 * (600 / 35) ** rng.random()
    return assemble(rng, vertices, surface, worn, pose, distance)


def assemble(
    rng: np.random.Generator,
    vertices: np.ndarray,
    surface: Skin,
    worn: list[Part],
    pose: np.ndarray,
    distance: float,
) -> Head:
    """A head from its pieces. `pose` is yaw, pitch and roll in degrees."""
    landmarks = vertices[shape.model()["landmarks68"]]
    parts = [_skin(rng, vertices, surface), *_eyes(rng, vertices, surface), *worn]
    parts.append(
        _piece(vertices, shape.MOUTH, np.float32([0.12, 0.03, 0.03])).where(
            vertices[shape.MOUTH, 2] > landmarks[62, 2] - (2 if _lips_meet(landmarks) else 12)
        )
    )
    if not _lips_meet(landmarks):
        teeth = _piece(vertices, shape.TEETH, np.float32([0.7, 0.64, 0.52]), 0.04, 0.15)
        parts.append(teeth.where(teeth.vertices[:, 2] > landmarks[62, 2] - 3))
    rotation = Rotation.from_euler("yxz", pose, degrees=True).as_matrix()
    five = (five_of_68(landmarks) - _PIVOT) @ rotation.T
    return Head([part.turned(rotation, _PIVOT) for part in parts], surface, five, distance)


def _lips_meet(landmarks: np.ndarray) -> bool:
    return bool(landmarks[62, 1] - landmarks[66, 1] < 0.15)


def _piece(vertices: np.ndarray, span: slice, colour: np.ndarray, *finish: float) -> Part:
    return Part(vertices[span], shape.triangles_of(span.start, span.stop), colour, *finish)


def _skin(rng: np.random.Generator, vertices: np.ndarray, surface: Skin) -> Part:
    points, triangles = vertices[shape.SKIN], shape.triangles_of(0, shape.SKIN.stop)
    height = cv2.remap(surface.relief, skin.texels()[:, None], None, cv2.INTER_LINEAR)
    points = points + vertex_normals(points, triangles) * height
    return Part(points, triangles, surface.colour, rng.uniform(0.015, 0.04), rng.uniform(0.22, 0.5))


def _eyes(rng: np.random.Generator, vertices: np.ndarray, surface: Skin) -> list[Part]:
    gaze = unit(np.array([rng.normal(0, 0.14), rng.normal(0, 0.06), 1]))
    iris = np.float32([0.05, 0.025, 0.012] if rng.random() < 0.75 else [0.09, 0.12, 0.14])
    iris *= rng.uniform(0.3, 1.6)
    white = np.float32([1, 0.9, 0.84]) * rng.uniform(0.35, 0.8) * surface.colour[1] ** 0.5
    eyes = []
    for span in shape.EYES:
        ball = vertices[span]
        centre = (ball.min(axis=0) + ball.max(axis=0)) / 2
        off_gaze = np.arccos(np.clip(unit(ball - centre) @ gaze, -1, 1))[:, None]
        colour = iris * smoothstep(0.1, 0.18, off_gaze)
        colour += (white - colour) * smoothstep(0.36, 0.44, off_gaze)
        eyes.append(_piece(vertices, span, colour, 0.025, 0.1))
    return eyes
