"""The paper's four plots."""

from typing import TYPE_CHECKING

from facelight.evaluation.experiment import Evaluation

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PANELS = {
    "error": ("Mean angle error (degrees)", 1),
    "deviation": ("Deviation of the angle error (degrees)", 1),
    "missed": ("Lights missed (%)", 100),
    "spurious": ("Spurious lights an image", 1),
}


def plot_scores(evaluation: Evaluation) -> Figure:
    """Error, deviation, missed and spurious lights against the number of lights."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 7), dpi=120, layout="constrained")
    counts = list(evaluation.trials)
    for axes, (key, (title, scale)) in zip(
        figure.subplots(2, 2).flat, _PANELS.items(), strict=True
    ):
        for (method, scores), marker in zip(evaluation.scores.items(), "os^vDPX*", strict=False):
            values = [scale * getattr(scores[count], key) for count in counts]
            axes.plot(counts, values, marker=marker, label=method, clip_on=False)
        axes.set(title=title, xlabel="Number of lights", xticks=counts, ylim=(0, None))
        axes.grid(alpha=0.3)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=4)
    return figure
