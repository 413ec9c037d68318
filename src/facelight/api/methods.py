"""Every `method` by its name. This is where the default methods and the papers' meet."""

from collections.abc import Callable, Collection, Sequence

import numpy as np

from facelight.edits.deglare import find_shine
from facelight.edits.relight import NetworkRelighter
from facelight.io.editable import EditableImage
from facelight.io.read import ImageLike
from facelight.maps.glare import Repair
from facelight.maps.search import Search
from facelight.papers.class_model import methods
from facelight.papers.class_model.model import ClassModel, ModelLike
from facelight.papers.class_model.quotient import QuotientRelighter
from facelight.papers.glare_cascade.windows import Boxes, find_windows

Relighter = NetworkRelighter | QuotientRelighter

LIGHTS = ("network", *methods.METHODS)
RELIGHTING = ("network", "quotient")
GLARE: dict[str, Callable[[EditableImage, Search, int | None], Sequence[Repair]]] = {
    "network": find_shine,
    "cascade": find_windows,
}


def choose_model(
    method: str | None, model: ModelLike | None, front: ImageLike | None
) -> ClassModel | None:
    """The class model that a method of finding lights runs on, or None for the shipped network."""
    _check(method, LIGHTS)
    is_default = model is None and front is None and method in (None, "network")
    return None if is_default else ClassModel.from_any(model)


def choose_relighter(method: str | None, model: ModelLike | None) -> Relighter:
    _check(method, RELIGHTING)
    if method == "network" and model is not None:
        raise ValueError("only the method quotient takes a class model")
    if method == "quotient" or model is not None:
        return QuotientRelighter(ClassModel.from_any(model))
    return NetworkRelighter()


def choose_glare_method(method: str | None, boxes: Boxes | None, face: int | None) -> str:
    _check(method, GLARE)
    if boxes is not None and face is not None:
        raise ValueError("give either boxes or a face")
    if boxes is not None and method == "network":
        raise ValueError("only the method cascade takes boxes")
    if boxes is not None and any(np.shape(box) != (4,) or min(box[2:]) < 1 for box in boxes):
        raise ValueError("a box is four numbers: x, y, and a positive width and height")
    return method or ("network" if boxes is None else "cascade")


def _check(method: str | None, known: Collection[str]) -> None:
    if method and method not in known:
        raise ValueError(f"unknown method {method!r}: choose from {', '.join(known)}")
