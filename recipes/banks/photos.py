"""Aligned crops of real photos, with rough masks and, once labelled, a teacher's maps."""

import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.maps.portrait import SIZE, SPAN
from facelight.training.layers import HAS_BFLOAT16
from recipes import data
from recipes.banks import hints, matting
from recipes.mixer.dice import DEVICE, ON_GPU
from recipes.mixer.ops import blur, decode, encode

# How often a collection's photos are drawn. Most of FairFace's show only the face.
_WORTH = {"fair": 0.7, "lond": 5, "sfhq": 1.3}
_USUAL_WORTH = 2


class Drawn(NamedTuple):
    photo: Tensor
    opacity: Tensor
    matte: Tensor
    even: Tensor
    frontal: Tensor
    masks: Tensor
    shape: Tensor
    hints: Tensor
    is_studio: Tensor  # known to be evenly lit


def _flip_averaged(teacher: nn.Module, crops: Tensor) -> list[Tensor]:
    ours, theirs = teacher(crops), [maps.flip(3) for maps in teacher(crops.flip(2))]
    theirs[3][:, 0] *= -1  # the x of its normals
    return [(a + b) / 2 for a, b in zip(ours, theirs, strict=True)]


def _quick(teacher: nn.Module, crops: Tensor) -> list[Tensor]:
    with torch.autocast("cpu", enabled=HAS_BFLOAT16):
        return [maps.float() for maps in teacher(crops)]


class Photos:
    def __init__(self, every: int = 1) -> None:
        archive = zipfile.ZipFile(data.DATA / "crops" / "photos.zip")
        index, files = json.loads(archive.read("index.json")), set(archive.namelist())
        names = [name for name in index if name.replace(".webp", ".png") in files][::every]

        def read(name: str) -> tuple[np.ndarray, np.ndarray]:
            crop, hint = (
                cv2.imdecode(np.frombuffer(archive.read(file), np.uint8), cv2.IMREAD_UNCHANGED)
                for file in (name, name.replace(".webp", ".png"))
            )
            opacity = np.zeros((SIZE, SIZE), np.uint8)
            cv2.fillConvexPoly(opacity, np.int32(index[name]["corners"]), 255)
            return np.dstack([crop[..., ::-1], opacity]), hints.by_colour(crop, hint)[..., None]

        with ThreadPoolExecutor(4) as pool:
            self._pixels, self._hints = (
                torch.from_numpy(np.stack(column)).to(DEVICE).permute(0, 3, 1, 2).contiguous()
                for column in zip(*pool.map(read, names), strict=True)
            )
        worth = torch.tensor([_WORTH.get(name[:4], _USUAL_WORTH) for name in names], device=DEVICE)
        slant = torch.tensor([index[name]["slant"] for name in names], device=DEVICE)
        evenness = (-(slant - 0.06).clamp(min=0) / 0.18).exp()
        is_official = torch.tensor([name[:4] == "cong" for name in names], device=DEVICE)
        is_tight = torch.tensor([name[:4] == "fair" for name in names], device=DEVICE)
        chances = {"all": worth, "evenly lit": worth * evenness, "official": is_official}
        chances["portraits"] = worth * evenness.sqrt() * (1 - 0.55 * is_tight)
        self._cumulative = {kind: (w / w.sum()).cumsum(0) for kind, w in chances.items()}
        self._is_studio = torch.tensor([name[:4] == "lond" for name in names], device=DEVICE)
        self.labels = self._pixels.new_empty(len(names), 12, SIZE, SIZE)
        self.shape = torch.zeros(len(names), 5, SIZE // 2, SIZE // 2, device=DEVICE).half()

    @torch.no_grad()
    def label(self, teacher: nn.Module) -> None:
        teacher.eval()
        for rows in torch.arange(len(self._pixels), device=DEVICE).split(64 if ON_GPU else 4):
            photo, opacity = (self._pixels[rows] / 255).split([3, 1], 1)
            crop = torch.cat([photo := decode(photo), opacity], 1).permute(0, 2, 3, 1)
            run = _flip_averaged if ON_GPU else _quick
            shine, even, frontal, shape, logits = run(teacher, crop)
            masks = logits.sigmoid()
            hint = functional.interpolate(self._hints[rows].float(), SIZE)
            hinted, is_known = (mask[:, :1] for mask in hints.masks(hint))
            person = torch.lerp(masks[:, :1], hinted, is_known)
            masks[:, :1] = matting.snapped(encode(photo), person, opacity)
            masks[:, 1:] = torch.minimum(masks[:, 1:], masks[:, :1])
            # Off the skin and the lenses, the teacher's light is poor.
            trust = blur(masks[:, 1:].amax(1, keepdim=True), 5) ** 2
            even = torch.where(self._is_studio[rows, None, None, None], photo, even)
            versions = [torch.lerp(photo, x, trust) for x in (photo - shine, even, frontal)]
            labels = torch.cat([*map(encode, versions), masks * opacity], 1)
            self.labels[rows] = (255 * labels).round().byte()
            self.shape[rows] = shape.half()
        teacher.train()

    def shrink(self, size: int) -> None:
        """Keep the labelled photos that many pixels across, so that small crops come faster."""
        self._pixels, self.labels = (
            functional.interpolate(x.cpu(), size, mode="bicubic", antialias=True).to(DEVICE)
            for x in (self._pixels, self.labels)
        )

    def draw(
        self,
        n: int,
        size: int,
        span: float,
        among: Literal["all", "evenly lit", "portraits", "official"],
    ) -> Drawn:
        """Mirrored, shifted, stretched and turned a little, as another alignment would be."""
        rows = torch.searchsorted(self._cumulative[among], torch.rand(n, device=DEVICE))
        rows = rows.clamp(max=len(self._pixels) - 1)
        sign = 1 - 2 * (torch.rand(n, 1, 1, device=DEVICE) < 0.5)
        zoom = 1 + 0.03 * torch.randn(n, 1, 1, device=DEVICE)
        wobble = torch.randn(n, 2, 3, device=DEVICE)
        linear = (torch.eye(2, device=DEVICE) * zoom + 0.025 * wobble[..., :2]) * span / SPAN
        theta = torch.cat([linear[..., :1] * sign, linear[..., 1:], 0.014 * wobble[..., 2:]], 2)
        samples = max(round(self._pixels.shape[2] / SPAN * span / size), 1)
        fine = [n, 1, size * samples, size * samples]
        grid = functional.affine_grid(theta, fine, align_corners=False)

        def warp(images: Tensor, mode: str = "bilinear") -> Tensor:
            warped = functional.grid_sample(images.float(), grid, mode, "border", False)
            return functional.avg_pool2d(warped, samples) if samples > 1 else warped

        photo, opacity = (warp(self._pixels[rows]) / 255).split([3, 1], 1)
        *versions, masks = (warp(self.labels[rows]) / 255).split(3, 1)
        shape = warp(self.shape[rows])
        shape = torch.cat([shape[:, :1] * sign[..., None], shape[:, 1:]], 1)
        hint, is_studio = (
            warp(self._hints[rows], "nearest"),
            self._is_studio[rows].view(-1, 1, 1, 1),
        )
        inside = (opacity > 0.99).float()
        return Drawn(
            decode(photo), inside, *map(decode, versions), masks, shape, hint, is_studio.float()
        )
