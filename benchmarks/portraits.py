"""Real portraits: `python -m benchmarks.portraits`. Also writes a contact sheet of 40 plots."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from benchmarks import report
from facelight import Lighting, estimate_lights, estimate_maps, plot_lights
from facelight.lighting import angle_between
from facelight.metrics import match_lights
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


def cut_out_change(path: Path, whole: Lighting) -> tuple[float, bool]:
    """How far a cut-out moves any light, and whether it adds or removes one."""
    photo = Image.open(path).convert("RGB")
    photo.putalpha(Image.fromarray(np.uint8(255 * estimate_maps(photo).person)))
    lights = estimate_lights(photo)[0].lights
    angles = [angle for _, _, angle in match_lights(lights, whole.lights)]
    return max(angles, default=0), len(angles) < max(len(lights), len(whole.lights))


def studio_portraits() -> None:
    """All of these have a light in front."""
    columns = "Cut out: a light moves, median", "Over 5°", "A light comes or goes"
    report.header("Congress", "Count", "Key beyond 90°", "No light within 60°", *columns)
    for name, set_aside in (("Set aside", True), ("In training", False)):
        faces = {x: estimate_lights(x)[0] for x in data.files("congress", set_aside=set_aside)}
        depths = [[x.direction[2] for x in face.lights] for face in faces.values() if face.lights]
        moves, changes = np.transpose([cut_out_change(*pair) for pair in faces.items()])
        report.row(
            name,
            len(faces),
            sum(z[0] < 0 for z in depths),
            sum(max(z) < 0.5 for z in depths),
            f"{np.median(moves):.1f}°",
            int(sum(moves > 5)),
            int(sum(changes)),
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
    studio_portraits()
    data.OUT.mkdir(exist_ok=True)
    chosen = photos["NASA"] + photos["Congress"][:8] + photos["FairFace"][:18]
    contact_sheet(chosen).save(data.OUT / "contact-sheet.jpg", quality=90)


if __name__ == "__main__":
    main()
