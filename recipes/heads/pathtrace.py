"""The same heads through Mitsuba's path tracer: a check on our renderer, and test photos."""

from pathlib import Path
from typing import Any

import mitsuba as mi
import numpy as np

from facelight.lighting import Light
from recipes.heads import skin
from recipes.heads.head import Head
from recipes.heads.mesh import Part, vertex_normals

mi.set_variant("scalar_rgb")

_LAMP_DISTANCE = 5000.0
_HIDDEN = {"visibility": "secondary"}  # from the camera


def pathtrace(
    head: Head,
    lights: list[Light],
    ambient: float,
    size: int,
    width: float,
    *,
    tints: np.ndarray | None = None,
    samples: int = 36,
    depth: int = 4,
    patchy: bool = False,
    environment: Path | None = None,
) -> np.ndarray:
    """Linear, premultiplied RGBA of a square `width` centimetres wide, around the camera's axis.

    A `depth` of 2 leaves out light that bounces. With `patchy`, brows and beards do not shine.
    """
    scene: dict[str, Any] = {
        "type": "scene",
        "integrator": {"type": "path", "max_depth": depth},
        "sensor": {
            "type": "perspective",
            "fov": np.degrees(2 * np.arctan(width / 2 / head.distance)),
            "to_world": mi.ScalarTransform4f().look_at([0, 0, head.distance], [0, 0, 0], [0, 1, 0]),
            "film": {
                "type": "hdrfilm",
                "width": size,
                "height": size,
                "pixel_format": "rgba",
                "rfilter": {"type": "box"},
            },
            "sampler": {"type": "multijitter"},
        },
    }
    for index, part in enumerate(head.parts):
        if len(part.triangles):
            shine = head.skin.shine.clip(0, 1) if index == 0 and patchy else None
            scene[f"part{index}"] = _mesh(part, head.skin.albedo if index == 0 else None, shine)
    for index, light in enumerate(lights):
        scene[f"light{index}"] = _emitter(light, np.ones(3) if tints is None else tints[index])
    if ambient:
        scene["ambient"] = {"type": "constant", **_HIDDEN, "radiance": _rgb(np.full(3, ambient))}
    if environment:
        scene["map"] = {"type": "envmap", **_HIDDEN, "filename": str(environment)}
    return np.array(mi.render(mi.load_dict(scene), spp=samples))


def _rgb(colour: np.ndarray) -> dict[str, Any]:
    return {"type": "rgb", "value": colour.tolist()}


def _bitmap(texture: np.ndarray) -> dict[str, Any]:
    return {"type": "bitmap", "bitmap": mi.Bitmap(texture), "raw": True, "wrap_mode": "clamp"}


def _emitter(light: Light, tint: np.ndarray) -> dict[str, Any]:
    """A light under which a white surface that faces it has the radiance `light.strength`."""
    if light.softness < 1:
        irradiance = _rgb(np.pi * light.strength * tint)
        return {"type": "directional", "direction": -light.direction, "irradiance": irradiance}
    sine = np.sin(np.radians(light.softness))
    return {
        "type": "sphere",
        **_HIDDEN,
        "center": _LAMP_DISTANCE * light.direction,
        "radius": _LAMP_DISTANCE * sine,
        "bsdf": {"type": "diffuse", "reflectance": 0.0},
        "emitter": {"type": "area", "radiance": _rgb(light.strength / sine**2 * tint)},
    }


def _mesh(part: Part, texture: np.ndarray | None, shine: np.ndarray | None) -> mi.Mesh:
    if texture is None:
        colour = {"type": "mesh_attribute", "name": "vertex_colour"}
    else:
        colour = _bitmap(texture)
    material = {"type": "diffuse", "reflectance": colour}
    if part.reflectance:
        material = {
            "type": "principled",
            "base_color": colour,
            "roughness": part.roughness**0.5,
            "specular": part.reflectance / 0.08,
        }
    if shine is not None:
        dull = material | {"specular": 1e-5}
        material = {"type": "blendbsdf", "weight": _bitmap(shine), "a": dull, "b": material}
    places = np.zeros((len(part.vertices), 2)) if texture is None else skin.texels() + 0.5
    fields = part.vertices, vertex_normals(part.vertices, part.triangles), places / skin.SIZE
    mesh = mi.Mesh("part", part.triangles.astype(np.uint32), *(x.astype("f") for x in fields))
    mesh.add_attribute("vertex_colour", part.colours.astype("f"))
    mesh.set_bsdf(mi.load_dict({"type": "twosided", "material": material}))
    return mesh
