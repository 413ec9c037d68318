"""Weights in a quarter of the space: each large one is a pair of 8-bit values and their scales."""

from torch import Tensor

Packed = dict[str, Tensor | tuple[Tensor, Tensor]]
_LARGE = 50_000


def pack(state: dict[str, Tensor]) -> Packed:
    def packed(weight: Tensor) -> Tensor | tuple[Tensor, Tensor]:
        if weight.numel() < _LARGE or len(weight) == 1 or weight.ndim == 1:
            return weight.clone()
        scale = weight.abs().amax(tuple(range(1, weight.ndim)), keepdim=True) / 127 + 1e-12
        return (weight / scale).round().char().contiguous(), scale

    return {key: packed(weight.cpu()) for key, weight in state.items()}


def unpack(packed: Packed) -> dict[str, Tensor]:
    return {key: w[0] * w[1] if isinstance(w, tuple) else w for key, w in packed.items()}
