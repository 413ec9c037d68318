"""Real portraits: `python -m benchmarks.portraits`. Also writes a contact sheet of 40 plots."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from benchmarks import report
from facelight import estimate_lights, plot_lights
from facelight.lighting import angle_between
from recipes import data

_TILE = 480, 270


def mirror_error(path: Path) -> float | None:
    """Degrees between the key light and its twin in the mirrored photo, if both have one."""
    photo = Image.open(path)
    results = estimate_lights(photo), estimate_lights(ImageOps.mirror(photo))
    keys = [faces[0].key if faces else None for faces in results]
    return (
        float(angle_between(keys[0].direction, keys[1].direction * (-1, 1, 1)))
        if all(keys)
        else None
    )


def contact_sheet(paths: list[Path]) -> Image.Image:
    sheet = Image.new("RGB", (4 * _TILE[0], -(-len(paths) // 4) * _TILE[1]))
    for index, path in enumerate(paths):
        plot = ImageOps.pad(plot_lights(path, estimate_lights(path)), _TILE)
        sheet.paste(plot, (index % 4 * _TILE[0], index // 4 * _TILE[1]))
    return sheet


def main() -> None:
    photos = {
        "NASA": sorted((data.DATA / "nasa" / "portraits").iterdir()),
        "Congress": data.files("congress", set_aside=True),
        "FairFace": data.files("fairface", set_aside=True),
    }
    report.header("Photos", "With a key light", "Mirror error, median", "90th percentile")
    for name, paths in photos.items():
        errors = [error for error in map(mirror_error, paths) if error is not None]
        figures = (f"{angle:.1f}°" for angle in np.percentile(errors, [50, 90]))
        report.row(name, f"{len(errors)} of {len(paths)}", *figures)
    data.OUT.mkdir(exist_ok=True)
    chosen = photos["NASA"] + photos["Congress"][:8] + photos["FairFace"][:18]
    contact_sheet(chosen).save(data.OUT / "contact-sheet.jpg", quality=90)


if __name__ == "__main__":
    main()
