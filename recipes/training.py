"""The training loop and the ONNX export that all networks share."""

import time
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn

from facelight import networks
from recipes import data

Batch = tuple[np.ndarray, ...]


def conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def dense(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, outputs, bias=False), nn.BatchNorm1d(outputs), nn.ReLU())


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised updates (Jordan et al. 2024).

    PyTorch's own takes no convolutions and works in bfloat16, which most CPUs lack.
    """

    def __init__(self, weights: list[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(weights, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 0.07)
                update = _orthogonalise(weight.grad.lerp(momentum, 0.93).flatten(1))
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(update.view(weight.shape), alpha=group["lr"])


def _orthogonalise(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalise(matrix.T).T.contiguous()
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):  # Newton-Schulz steps
        gram = matrix @ matrix.T
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, factor, matrix, beta=3.4445)
    return matrix


def fit(
    name: str,
    network: nn.Module,
    make_batch: Callable[[np.random.Generator, int], Batch],
    losses: Callable[..., dict[str, Tensor]],
    steps: int,
    rate: float,
) -> None:
    """Train `network` in place, carrying on from the checkpoint called `name` if there is one.

    `losses` takes the arrays of a batch as tensors. Layers named `head` are output layers.
    """
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)  # samples are too small to share out
    network.to(memory_format=torch.channels_last).train()
    hidden, others = [], []
    for key, weight in network.named_parameters():
        (hidden if weight.ndim > 1 and "head" not in key else others).append(weight)
    optimisers = [
        Muon(hidden, rate, 0.03),
        torch.optim.AdamW(others, 0.003, (0.9, 0.98), fused=True),
    ]
    rates = [optimiser.defaults["lr"] for optimiser in optimisers]
    checkpoint, done = data.OUT / f"{name}.pt", 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        for part, state in zip([network, *optimisers], states, strict=True):
            part.load_state_dict(state)
    start, history = time.monotonic(), []
    for step in range(done + 1, steps + 1):
        for optimiser, peak in zip(optimisers, rates, strict=True):
            optimiser.param_groups[0]["lr"] = peak * min(step / 50, 1, 1.4 * (1.005 - step / steps))
        terms = losses(*map(torch.from_numpy, make_batch(np.random.default_rng([3, step]), step)))
        network.zero_grad()
        sum(terms.values()).backward()
        for optimiser in optimisers:
            optimiser.step()
        history.append([term.item() for term in terms.values()])
        if step % 250 == 0 or step == steps:
            means = zip(terms, np.mean(history[-250:], axis=0), strict=True)
            report = "  ".join(f"{key} {mean:.4f}" for key, mean in means)
            print(f"{name} {step}/{steps}  {time.monotonic() - start:.0f} s  {report}", flush=True)
            partial = checkpoint.with_suffix(".partial")
            torch.save([step, *(part.state_dict() for part in [network, *optimisers])], partial)
            partial.replace(checkpoint)
    network.eval()


def stack(samples: list[Batch]) -> Batch:
    return tuple(np.stack(column, dtype=np.float32) for column in zip(*samples, strict=True))


def export(network: nn.Module, example: Tensor, free_axes: tuple[int, ...], path: Path) -> None:
    """Save as ONNX with the weights in half precision; the arithmetic stays in single."""
    program = torch.onnx.export(
        network.eval().to(memory_format=torch.contiguous_format),
        (example,),
        input_names=["input"],
        dynamic_shapes=[dict.fromkeys(free_axes, torch.export.Dim.DYNAMIC)],
        opset_version=18,
        verbose=False,
    )
    model = program.model_proto
    graph = model.graph
    for item in [
        graph,
        *graph.node,
        *graph.value_info,
        *graph.input,
        *graph.output,
        *graph.initializer,
    ]:
        item.ClearField("metadata_props")  # stack traces, with the paths of the building machine
    for tensor in graph.initializer:
        values, name = onnx.numpy_helper.to_array(tensor), tensor.name
        if values.dtype == np.float32 and values.size > 4096:
            tensor.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            cast = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)
    graph.ClearField("value_info")
    model.ir_version = 9  # the oldest runtime that we support reads no newer one
    onnx.save(model, path)
    networks.session.cache_clear()  # later steps of a recipe use the new file
