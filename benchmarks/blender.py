"""Renders a white matte sphere in Blender, under our glTF scene as the default import reads it.

Blender pins its own NumPy, so it gets an environment of its own:

    python -m venv blender && blender/bin/pip install bpy
    python -m benchmarks.blender blender/bin/python
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks import report
from facelight import Light, Lighting
from facelight.lighting import angle_between

SIDE = 64  # pixels
LIGHTINGS = {
    "Left, up": Lighting((Light(-40, 25),), 0),
    "Right, down": Lighting((Light(70, -30),), 0),
    "Behind": Lighting((Light(115, 10),), 0),
    "Two, and ambient": Lighting((Light(-40, 25, 0.6), Light(110, -20, 0.2)), 0.2),
}
RENDER = """
import sys, bpy, numpy
source, target, side = sys.argv[1], sys.argv[2], int(sys.argv[3])
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=source)
scene = bpy.context.scene
scene.camera = scene.objects["Camera"]
scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", 1
scene.world = bpy.data.worlds.new("World")
scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = [scene["ambient"]] * 4
bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=6, radius=0.5)
material = bpy.data.materials.new("White")
surface = material.node_tree.nodes["Principled BSDF"].inputs
surface["Base Color"].default_value, surface["Specular IOR Level"].default_value = [1] * 4, 0
bpy.context.object.data.materials.append(material)
scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 256, False
scene.render.resolution_x = scene.render.resolution_y = side
scene.render.image_settings.file_format, scene.render.filepath = "OPEN_EXR", target + ".exr"
bpy.ops.render.render(write_still=True)
pixels = numpy.array(bpy.data.images.load(target + ".exr").pixels)
numpy.save(target, pixels.reshape(side, side, 4)[..., 1])
"""


def render(python: str, lighting: Lighting) -> np.ndarray:
    """Linear brightness, from the bottom row up."""
    with tempfile.TemporaryDirectory() as folder:
        scene, result = Path(folder, "scene.gltf"), Path(folder, "sphere.npy")
        lighting.export(scene)
        command = [python, "-c", RENDER, scene, result, str(SIDE)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return np.load(result)


def main(python: str) -> None:
    x, y = np.meshgrid(*[(np.arange(SIDE) + 0.5) * 2 / SIDE - 1] * 2)
    inside = np.hypot(x, y) < 0.9
    normals = np.stack([x[inside], y[inside], np.sqrt(1 - (x**2 + y**2)[inside])], axis=1)
    report.header("Lights", "Brightness over `shade`'s", "Largest difference", "Direction's error")
    for name, lighting in LIGHTINGS.items():
        found, expected = render(python, lighting)[inside], lighting.shade(normals)
        ratio, worst, error = found.mean() / expected.mean(), np.abs(found - expected).max(), ""
        if len(lighting.lights) == 1:
            lit = expected > 0.1
            vector = np.linalg.lstsq(normals[lit], found[lit], rcond=None)[0]
            angle = angle_between(vector / np.linalg.norm(vector), lighting.lights[0].direction)
            error = f"{angle:.1f}°"
        report.row(name, f"{ratio:.3f}", f"{worst:.3f}", error)


if __name__ == "__main__":
    main(sys.argv[1])
