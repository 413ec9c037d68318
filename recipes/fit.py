"""Training for a given time, on a CPU or a GPU, with batches that are mixed on that device."""

import os
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor, nn

from facelight.training.muon import orthogonalise
from recipes import weights
from recipes.mixer.dice import DEVICE, ON_GPU

Losses = dict[str, Tensor]

_PAUSE = 16  # batches before one comes back
_WARM_UP_STEPS = 100
_REPORT_SECONDS = 30 if ON_GPU else 120
_ADAM_RATE, _PRETRAINED_RATE = 0.0015, 1.5e-4

torch.set_float32_matmul_precision("high")
torch.backends.cudnn.benchmark = True


def compiled(function: Callable) -> Callable:
    return torch.compile(function, dynamic=False, disable=not ON_GPU)


def memory() -> float:
    """The gigabytes that training may fill."""
    return torch.cuda.mem_get_info()[1] / 2**30 if ON_GPU else 16


def _clock() -> float:
    """On a CPU, only the time that training gets of the cores counts."""
    return time.time() if ON_GPU else time.process_time() / (os.cpu_count() or 1)


def on_device(network: nn.Module) -> nn.Module:
    return network.to(DEVICE, memory_format=torch.channels_last)


class _Optimiser:
    """Muon for the hidden layers; AdamW for the rest, and for those named "pretrained"."""

    def __init__(self, network: nn.Module, rate: float) -> None:
        self.rate, self.hidden, others, pretrained = rate, defaultdict(list), [], []
        named = [(key, w) for key, w in network.named_parameters() if w.requires_grad]
        for key, weight in named:
            is_hidden = weight.ndim > 1 and "head" not in key
            group = self.hidden[weight.shape] if is_hidden and "pretrained" not in key else others
            (pretrained if "pretrained" in key else group).append(weight)
        self.weights = [weight for _, weight in named]
        self.momenta = [
            torch.stack([0 * w.data.flatten(1) for w in g]) for g in self.hidden.values()
        ]
        self.share, self.usual_norm = (torch.tensor(x, device=DEVICE) for x in (0.0, 10.0))
        groups = [{"params": g, "lr": self.share.clone()} for g in (others, pretrained)]
        self.adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True, capturable=ON_GPU)

    @torch.no_grad()
    def step(self) -> None:
        self._clip([weight.grad for weight in self.weights])
        for part, rate in zip(self.adam.param_groups, (_ADAM_RATE, _PRETRAINED_RATE), strict=True):
            part["lr"].copy_(rate * self.share)
        self.adam.step()
        rate = self.rate * self.share
        for group, momentum in zip(self.hidden.values(), self.momenta, strict=True):
            gradient = torch.stack([weight.grad.flatten(1) for weight in group])
            updates = orthogonalise(gradient.lerp(momentum.lerp_(gradient, 0.06), 0.94), 5).float()
            for weight, update in zip(group, updates * rate, strict=True):
                weight.mul_(1 - 0.06 * rate).sub_(update.view(weight.shape))

    def _clip(self, gradients: list[Tensor]) -> None:
        """To twice their usual norm. A step that is not finite is lost."""
        norm = nn.utils.get_total_norm(gradients)
        limit = torch.minimum(norm.nan_to_num(1e9), 2 * self.usual_norm)
        torch._foreach_mul_(gradients, limit / (norm + 1e-9))
        for gradient in gradients:
            gradient.nan_to_num_(0, 0, 0)
        self.usual_norm.lerp_(limit, 0.05)


def batches[B](mix: Callable[[], B], mirrored: Callable[[B], B]) -> Callable[[], B]:
    """Mixing costs a CPU half as much as learning, so there each batch comes back, mirrored."""

    def twice() -> Iterator[B]:
        waiting: deque[B] = deque()
        while True:
            waiting.append(batch := mix())
            yield batch
            if len(waiting) > _PAUSE:
                yield mirrored(waiting.popleft())

    return mix if ON_GPU else twice().__next__


def _learn(losses: Callable[[], Losses]) -> Losses:
    torch.set_flush_denormal(True)  # gradients that have all but vanished slow a CPU down
    terms = losses()
    sum(terms.values()).backward()
    return {name: term.detach() for name, term in terms.items()}


def _replayed(step: Callable[[], Losses]) -> Callable[[], Losses]:
    """As one CUDA graph: launching its thousands of small kernels would take longer than they."""
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    torch.cuda.synchronize()
    torch.cuda.empty_cache()
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph(), stream=stream):
        losses = step()

    def replay() -> Losses:
        graph.replay()
        return losses

    return replay


def restart(checkpoint: Path) -> None:
    """Keep its weights, and count none of the training as done."""
    torch.save([0.0, torch.load(checkpoint)[1]], checkpoint)


def fit(
    network: nn.Module,
    parts: Sequence[Callable[[], Losses]],
    refill: Callable[[], None],
    rate: float,
    seconds: float,
    checkpoint: Path,
) -> None:
    """Train in place, going on from `checkpoint`. The rate falls to 0 as the time runs out.

    `seconds` is the time for the whole training. A checkpoint holds the share of it that is done,
    so a GPU can finish what a CPU began. Each of `parts` gives the losses of a new batch, and a
    step learns from their sum. `refill` is called now and then, to take in new data.
    """
    spent = 0.0
    if checkpoint.exists():
        progress, state = torch.load(checkpoint, map_location=DEVICE)
        network.load_state_dict(weights.unpack(state))
        spent = progress * seconds
    if spent >= seconds:
        return
    torch.set_flush_denormal(True)
    optimiser, begun = _Optimiser(network.train(), rate), time.time()

    # On a CPU the parts run side by side, which wastes less than sharing each operation.
    torch.set_num_threads(max((os.cpu_count() or 1) // len(parts), 1))
    each = map if ON_GPU else ThreadPoolExecutor(len(parts)).map

    def step() -> Losses:
        network.zero_grad()
        results = list(each(_learn, parts))
        optimiser.step()
        return {name: sum(terms.get(name, 0) for terms in results) for name in results[0]}

    step = _replayed(step) if ON_GPU else step
    print(f"{checkpoint.stem}: ready after {time.time() - begun:.0f} s", flush=True)
    start, steps = _clock() - spent, 0
    while spent < seconds:
        history, until = [], min(spent + _REPORT_SECONDS, seconds)
        while (spent := _clock() - start) < until or not history:
            steps += 1
            optimiser.share.fill_(min(steps / _WARM_UP_STEPS, 1, (1.003 - spent / seconds) / 0.8))
            history.append(torch.stack(list((terms := step()).values())))
            if steps % 16 == 0:
                history[-1].cpu()  # or the clock would run ahead of the GPU
                refill()
        means = zip(terms, torch.stack(history).nanmean(0).tolist(), strict=True)
        figures = " ".join(f"{name} {value:.3f}" for name, value in means)
        print(f"{checkpoint.stem}: {spent / seconds:.0%}, step {steps}, {figures}", flush=True)
        partial = checkpoint.with_suffix(".partial")
        torch.save([spent / seconds, weights.pack(network.state_dict())], partial)
        partial.replace(checkpoint)
