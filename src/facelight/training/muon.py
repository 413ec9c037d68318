"""The optimiser of the hidden layers."""

import torch
from torch import Tensor

from facelight.training.layers import HAS_BFLOAT16


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised updates (Jordan et al. 2024).

    PyTorch's own takes no convolutions and always works in bfloat16, which most CPUs lack.
    """

    def __init__(self, weights: list[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(weights, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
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
    matrix = (matrix / (matrix.norm() + 1e-7)).to(torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
    for _ in range(4):  # Newton-Schulz steps
        gram = matrix @ matrix.T
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, factor, matrix, beta=3.4445)
    return matrix
