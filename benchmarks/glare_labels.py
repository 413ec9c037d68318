"""Model-labelled glare on real photos, by two physical models and by the surface network.

Each label is the grey levels by which shine lifts a pixel.
"""

from collections.abc import Iterator

import cv2
import numpy as np
from PIL import Image

from benchmarks import yale
from facelight import find_faces
from facelight.faces.alignment import Alignment, to_points
from facelight.io.box import Box
from facelight.io.colour import LUMINANCE, srgb_to_linear
from facelight.io.read import read_photo
from facelight.maps.glare import lift
from facelight.papers.glare_cascade import cascade
from facelight.training.relief import highlight
from facelight.training.surface import Surface
from recipes import data, labels
from recipes.glare.labels import clear_cores, lift_of
from recipes.heads.photograph import DECODE


def yale_b() -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Images lit within 26° of the camera: what exceeds a matte fit to those lit aslant."""
    rows, columns = np.indices((192, 168))
    for flashes in yale.subjects():
        images = np.float32([image for _, image in flashes]) / 255
        directions = np.array([light.direction for light, _ in flashes])
        aslant = (directions[:, 2] < 0.85) & (directions[:, 2] > 0.2)
        surface = Surface(images[aslant], directions[aslant])
        face = find_faces(flashes[0][1], **yale.CROPS)[0]
        eyes = [abs(columns + 1j * rows - complex(*eye)) for eye in face.landmarks[:2]]
        skin = np.minimum(*eyes) > 0.2 * face.alignment.unit
        for (light, pixels), image in list(zip(flashes, images, strict=True))[::2]:
            if light.direction[2] > 0.9:
                matte = surface.shade(light.direction)
                lit = (
                    highlight(surface.normals, light.direction, 1) > 0.85
                )  # within 33° of mirroring
                lit &= cv2.erode(matte, np.ones((9, 9))) > 0.4 * np.median(matte)
                matte *= np.median(image[lit] / matte[lit])
                shine = cv2.GaussianBlur((image - matte) * lit * skin, (0, 0), 2).clip(0)
                yield pixels, lift(*(np.dstack([x] * 3) for x in (image, shine)))


def congress() -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """Portraits set aside, and their skin: what is brighter and whiter than the skin nearby."""
    for path, points in labels.labelled_photos(set_aside=True):
        if path.parent.name != "congress":
            continue
        pixels = np.asarray(Image.open(path).convert("RGB"))
        unit = Alignment.from_landmarks(to_points(labels.five_of_68(points))).unit
        skin = skin_within(points[:, :2], pixels.shape[:2], unit)
        smooth = cv2.GaussianBlur(pixels, (0, 0), unit / 50)
        light, shine = srgb_to_linear(smooth / np.float32(255)), possible_shine(smooth, skin, unit)
        yield pixels, lift(light, np.dstack([shine] * 3)), skin


def by_network() -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """Photos set aside and NASA's, within Viola and Jones's square, and their clear glare."""
    paths = [
        x for name in ("congress", "london", "fairface") for x in data.files(name, set_aside=True)
    ]
    for path in paths + sorted((data.DATA / "nasa" / "portraits").iterdir()):
        photo = read_photo(path)
        faces, squares = find_faces(photo), cascade.find_faces(grey := photo.grey())
        if len(faces) == len(squares) == 1 and squares[0].area > faces[0].box.area / 2:
            inside, clear = np.zeros(grey.shape, np.float32), np.zeros(grey.shape, bool)
            inside[squares[0].slices] = lift_of(photo, faces[0])[squares[0].slices]
            for core in clear_cores(grey, inside, faces[0].alignment.unit):
                clear |= core & _has_window(core, squares[0])
            yield np.asarray(Image.open(path).convert("RGB")), inside, clear


def _has_window(core: np.ndarray, face: Box) -> bool:
    """Whether a square around it fits in the face's, as each of the paper's regions did."""
    x, y, width, height = cv2.boundingRect(core.view(np.uint8))
    x, y, reach = x + width / 2 - face.x, y + height / 2 - face.y, 0.6 * max(width, height)
    return min(x, y, face.width - x, face.height - y) > reach


def possible_shine(pixels: np.ndarray, skin: np.ndarray, unit: float) -> np.ndarray:
    """The white light by which skin is both brighter and paler than the skin around it."""
    is_skin = skin > 0.5
    usual = np.median(pixels[is_skin][::4], axis=0) if is_skin.any() else 0
    filled = np.where(is_skin[..., None], pixels, np.uint8(usual))
    light, nearby = (
        cv2.LUT(x, DECODE) for x in (filled, cv2.medianBlur(filled, int(0.7 * unit) | 1))
    )
    hue = (nearby[..., 2] / (nearby[..., 0] + 1e-3)).clip(0, 0.9)
    whiter = (light[..., 2] - hue * light[..., 0]) / (1 - hue)
    return 0.8 * np.minimum(whiter, (light - nearby) @ LUMINANCE).clip(0) * skin


def skin_within(points: np.ndarray, shape: tuple[int, int], unit: float) -> np.ndarray:
    """From 68 landmarks: the face without its eyes and mouth."""

    def filled(*outlines: np.ndarray) -> np.ndarray:
        mask = np.zeros(shape, np.uint8)
        for outline in outlines:
            cv2.fillConvexPoly(mask, cv2.convexHull((outline * 16).astype(np.int32)), 255, shift=4)
        return mask

    features = filled(points[36:42], points[42:48], points[60:68])
    face = filled(np.vstack([points[:17], points[17:27] - (0, 0.4 * unit)]))
    margin = np.ones((round(unit / 10) | 1,) * 2)
    return cv2.erode(face & ~cv2.dilate(features, margin), margin) > 0
