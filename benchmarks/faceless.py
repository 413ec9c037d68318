"""Pictures without a human face, from Debian's packages. No model learns from them."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps

from recipes import data

_PACKAGES = {
    "Wallpapers": [
        "gnome-backgrounds",
        "lomiri-wallpapers-16.04",
        "lomiri-wallpapers-20.04",
        "mate-backgrounds",
        "palapeli-data",
        "plasma-workspace-wallpapers",
        "ukui-wallpapers",
    ],
    "Things and animals": ["tuxpaint-stamps-default"],
    "Drawings": ["openclipart-png"],
    "Maps and renders": ["kgeography-data", "povray-examples"],
}
KINDS = list(_PACKAGES)
_WITH_PEOPLE = {"people", "unsorted", "sports", "seasonal", "recreation"}
_PORTRAITS = ("washington", "mermaid", "penza")  # drawn from life; model-labelled
_SMALLEST_FILE = 8000  # bytes
_SIDE = 1000

Image.MAX_IMAGE_PIXELS = None


def pictures(kind: str) -> list[Path]:
    """As JPEGs of at most 1,000 pixels, on white."""

    def build(folder: Path) -> None:
        folder.mkdir()
        for package in _PACKAGES[kind]:
            for number, path in enumerate(_unpacked(package)):
                image = Image.open(path)
                if image.width * image.height < 5e7:
                    image = ImageOps.contain(
                        image.convert("RGBA"), (min(max(image.size), _SIDE),) * 2
                    )
                    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
                    flat.convert("RGB").save(
                        folder / f"{package}-{number}-{path.stem}.jpg", quality=92
                    )

    paths = sorted(data.cached(f"faceless-{kind.split()[0].lower()}", build).iterdir())
    return [path for path in paths if not any(word in path.name for word in _PORTRAITS)]


def _unpacked(package: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
        subprocess.run(["dpkg", "-x", *Path(folder).glob("*.deb"), folder], check=True)
        for path in sorted(Path(folder).rglob("*")):
            is_picture = path.suffix in (".jpg", ".png", ".webp") and not path.is_symlink()
            if (
                is_picture
                and path.stat().st_size > _SMALLEST_FILE
                and _WITH_PEOPLE.isdisjoint(path.parts)
            ):
                yield path
