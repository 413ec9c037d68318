"""Runs the networks that ship in the package."""

from functools import cache
from importlib.resources import files

import onnxruntime

from facelight.lighting import Floats


@cache
def session(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # callers spread photos over cores, which scales better
    options.enable_cpu_mem_arena = False  # or the largest photo's buffers would be kept for good
    model = (files("facelight") / "models" / f"{name}.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def run(name: str, batch: Floats) -> list[Floats]:
    """The outputs of the named network for a float32 batch. Safe to call from threads."""
    outputs: list[Floats] = session(name).run(None, {"input": batch})
    return outputs
