"""Runs ONNX networks."""

import os
from functools import cache
from pathlib import Path

from facelight._utils.types import Floats

# Unless told otherwise before it loads, ONNX Runtime stores a device ID and reports to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

MODELS = Path(__file__).parents[1] / "models"


class Network:
    """Gives its outputs for float32 batches. Safe to call from threads."""

    def __init__(self, model: bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # with more, a forked worker process hangs when it exits
        options.enable_cpu_mem_arena = False  # or the largest photo's buffers would be kept
        options.log_severity_level = 4  # errors are raised, so they need no printing
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def __call__(self, *batches: Floats) -> list[Floats]:
        names = (one.name for one in self._session.get_inputs())
        outputs: list[Floats] = self._session.run(None, dict(zip(names, batches, strict=True)))
        return outputs


@cache
def shipped(name: str) -> Network:
    return Network((MODELS / f"{name}.onnx").read_bytes())
