"""How long jobs report their progress."""

from collections.abc import Iterable, Sequence
from typing import Protocol


class Progress(Protocol):
    """Wraps the items of a job, given its name. `tqdm.tqdm` is one."""

    def __call__[T](self, items: Sequence[T], name: str, /) -> Iterable[T]: ...


def silent[T](items: Sequence[T], _name: str, /) -> Iterable[T]:
    return items
