"""Runs ONNX networks."""

import os
from functools import cache
from pathlib import Path

from facelight._utils import threads
from facelight._utils.types import Floats

# Unless told otherwise before it loads, ONNX Runtime stores a device ID and reports to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

MODELS = Path(__file__).parents[1] / "models"


class Network:
    """Gives its outputs for float32 batches. Safe to call from threads.

    One that `is_large` takes a second core, and keeps its buffers, so its inputs must be bounded.
    """

    def __init__(self, model: bytes, *, is_large: bool = False) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads.cores() if is_large else 1
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # cores are shared
        options.enable_cpu_mem_arena = is_large
        options.log_severity_level = 4  # errors are raised, so they need no printing
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def __call__(self, *batches: Floats) -> list[Floats]:
        names = (one.name for one in self._session.get_inputs())
        outputs: list[Floats] = self._session.run(None, dict(zip(names, batches, strict=True)))
        return outputs


@cache
def shipped(name: str) -> Network:
    return Network((MODELS / f"{name}.onnx").read_bytes())


@cache
def shipped_large(name: str) -> Network:
    return Network((MODELS / f"{name}.onnx").read_bytes(), is_large=True)


if hasattr(os, "register_at_fork"):  # a child would wait for the parent's threads for ever
    os.register_at_fork(before=shipped_large.cache_clear)
