"""Work that a second core can share, because NumPy, OpenCV and ONNX Runtime let go of the GIL."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

_has_second_core = True


def use_one() -> None:
    """For a process that is one of as many as there are cores."""
    global _has_second_core
    _has_second_core = False


def cores() -> int:
    return 2 if _has_second_core else 1


def map_on_two[Item, Result](
    function: Callable[[Item], Result], items: Sequence[Item], *, is_worthwhile: bool = True
) -> list[Result]:
    """No thread outlives the call, so a process can still fork safely."""
    if not (half := len(items) // 2) or not (is_worthwhile and _has_second_core):
        return [function(item) for item in items]
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(lambda: [function(item) for item in items[:half]])
        second = [function(item) for item in items[half:]]
        return first.result() + second
