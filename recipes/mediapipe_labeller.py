# /// script
# requires-python = ">=3.11,<3.13"
# dependencies = ["mediapipe==0.10.21"]
# ///
"""Label photos with MediaPipe's face mesh: `uv run mediapipe_labeller.py OUT.npy < paths`.

Later releases of MediaPipe no longer hold the mesh, so this runs in an environment of its own.
"""

import sys

import cv2
import mediapipe
import numpy as np


def label(mesh: mediapipe.solutions.face_mesh.FaceMesh, path: str) -> np.ndarray:
    """The 468 mesh points (x, y, depth) of the face in the middle, or NaN."""
    photo = cv2.cvtColor(cv2.imread(path), cv2.COLOR_BGR2RGB)
    middle = np.array(photo.shape[1::-1]) / 2
    for margin in (0.3, 0.6, 0.12):  # its detector misses faces that fill the picture
        pad = int(margin * photo.shape[1])
        padded = cv2.copyMakeBorder(photo, pad, pad, pad, pad, cv2.BORDER_CONSTANT)
        height, width = padded.shape[:2]
        for face in mesh.process(padded).multi_face_landmarks or []:
            points = np.array([(p.x * width, p.y * height, p.z * width) for p in face.landmark])
            points[:, :2] -= pad + 0.5
            if np.linalg.norm(points[:, :2].mean(0) - middle) < 0.3 * photo.shape[0]:
                return points
    return np.full((468, 3), np.nan)


if __name__ == "__main__":
    with mediapipe.solutions.face_mesh.FaceMesh(True, min_detection_confidence=0.3) as face_mesh:
        meshes = [label(face_mesh, path) for path in sys.stdin.read().splitlines()]
    np.save(sys.argv[1], np.array(meshes, np.float32))
