"""Networks to ONNX and back."""

import logging
import warnings
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

_HALF = ".half"


def export(network: nn.Module, example: Tensor, free_axes: tuple[int, ...]) -> bytes:
    """A network with one input, whose `free_axes` may have any length."""
    return halved(to_onnx(network, [example], [dict.fromkeys(free_axes, torch.export.Dim.DYNAMIC)]))


def to_onnx(network: nn.Module, examples: list[Tensor], axes: list[Any] | None) -> bytes:
    for exporter in ("torch.onnx", "onnx_ir"):  # they warn of things that we do not use
        logging.getLogger(exporter).setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            network.eval().to(memory_format=torch.contiguous_format),
            tuple(examples),
            input_names=["input"],
            dynamic_shapes=axes,
            opset_version=20,
            verbose=False,
        )
    assert program
    model = program.model_proto
    graph = model.graph
    for item in [graph, *graph.node, *graph.input, *graph.output, *graph.initializer]:
        item.ClearField("metadata_props")  # stack traces, with the paths of the building machine
    return bytes(model.SerializeToString())


def halved(exported: bytes) -> bytes:
    """With the weights in half precision; the arithmetic stays in single."""
    graph = (model := onnx.load_from_string(exported)).graph
    for tensor in graph.initializer:
        values, name = onnx.numpy_helper.to_array(tensor), tensor.name
        if values.dtype == np.float32 and values.size > 4096:
            tensor.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), name + _HALF))
            cast = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)
    graph.ClearField("value_info")
    model.ir_version = 9  # the oldest runtime that we support reads no newer one
    return bytes(model.SerializeToString())


@torch.no_grad()
def restore(network: nn.Module, path: Path, example: Tensor) -> None:
    """Give `network` the weights that `export` wrote to `path`, so that it can learn more.

    Exporting folds each batch norm into the layer before it. Here each gets the scale and shift
    that undo its normalising of inputs like `example`.
    """
    graph = onnx.load(path).graph
    stored = {
        tensor.name.removesuffix(_HALF): torch.tensor(onnx.numpy_helper.to_array(tensor))
        for tensor in graph.initializer
    }
    network.load_state_dict(stored, strict=False)
    biases = {
        node.input[1]: stored[node.input[2]]
        for node in graph.node
        if node.op_type in ("Conv", "Gemm") and len(node.input) == 3
    }
    bias_of = {}
    for (name, _), (_, following) in pairwise(network.named_modules()):
        if isinstance(following, nn.BatchNorm1d | nn.BatchNorm2d):
            bias_of[following] = biases[f"{name}.weight"]

    def undo(norm: nn.BatchNorm1d | nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(inputs[0].transpose(0, 1).flatten(1), dim=1)
        scale, shift = (variance + norm.eps).sqrt(), mean + bias_of[norm]
        state = {"running_mean": mean, "running_var": variance, "weight": scale, "bias": shift}
        norm.load_state_dict(state, strict=False)

    hooks = [norm.register_forward_pre_hook(undo) for norm in bias_of]
    network.eval()(example)
    for hook in hooks:
        hook.remove()
