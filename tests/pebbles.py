"""A class of objects for tests: matte domes with a bump, each with its own shape and markings."""

import cv2
import numpy as np

from facelight.lighting import to_direction

LAMPS = [(az, el) for az in range(-60, 61, 20) for el in (-40, -20, 0, 20, 40)]


def pebble(subject, *lights):
    """Linear 16-bit pixels, 40 × 48, under lights given as (azimuth, elevation[, strength])."""
    rng = np.random.default_rng(subject)
    x, y = np.meshgrid(np.linspace(-1, 1, 40), np.linspace(1, -1, 48))
    depth = rng.uniform(0.9, 1.1) * np.sqrt(2.05 - x**2 - y**2)
    depth += rng.uniform(0.2, 0.3) * np.exp(-(x**2 + y**2) / 0.06)
    down, across = np.gradient(depth, 2 / 47, 2 / 39)
    normals = np.dstack([-across, down, np.ones_like(depth)])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    albedo = rng.uniform(0.1, 0.4) * np.exp(0.04 * cv2.resize(rng.normal(size=(9, 9)), (40, 48)))
    shading = sum(
        (strength or [1])[0] * (normals @ to_direction(az, el)).clip(0)
        for az, el, *strength in lights
    )
    return (65535 * albedo * shading).astype(np.uint16)


def write_pebbles(folder, subjects, lamps=LAMPS):
    folder.mkdir(parents=True)
    rows = ["file,subject,azimuth,elevation"]
    for subject in subjects:
        for azimuth, elevation in lamps:
            name = f"{subject}_{azimuth}_{elevation}.png"
            cv2.imwrite(str(folder / name), pebble(subject, (azimuth, elevation)))
            rows.append(f"{name},pebble {subject},{azimuth},{elevation}")
    (folder / "lights.csv").write_text("\n".join(rows) + "\n")
    return folder
