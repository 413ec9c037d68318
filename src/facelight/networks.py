"""Runs the networks that ship in the package."""

import os
from functools import cache
from pathlib import Path

from facelight.lighting import Floats

# Unless told otherwise before it loads, ONNX Runtime stores a device ID and reports to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime


@cache
def session(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # with more, a forked worker process hangs when it exits
    options.enable_cpu_mem_arena = False  # or the largest photo's buffers would be kept for good
    model = Path(__file__).parent / "models" / f"{name}.onnx"
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def run(name: str, batch: Floats) -> list[Floats]:
    """The outputs of the named network for a float32 batch. Safe to call from threads."""
    outputs: list[Floats] = session(name).run(None, {"input": batch})
    return outputs
