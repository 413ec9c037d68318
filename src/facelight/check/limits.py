"""The limit of each measure. `python -m recipes.limits` derives the defaults."""

from collections.abc import Iterable, Mapping

LIMITS = {
    "left_right": 0.67,
    "side_light": 0.35,
    "top_bottom": 0.74,
    "zones": 0.5,
    "shadow": 0.05,
    "glare": 0.05,
    "clipped": 0.05,
    "lost_shadows": 0.05,
    "colour_cast": 0.42,
}
LOWER_BOUNDS = ("left_right", "top_bottom", "zones")  # the others must stay below their limits


def with_defaults(limits: Mapping[str, float] | None) -> dict[str, float]:
    for name, limit in (limits or {}).items():
        if name not in LIMITS:
            raise ValueError(f"unknown measure {name!r}: choose from {', '.join(LIMITS)}")
        if not 0 <= limit <= 1:
            raise ValueError(f"the limit of {name} must be from 0 to 1")
    return LIMITS | dict(limits or {})


def parse_limits(texts: Iterable[str]) -> dict[str, float]:
    """From NAME=VALUE."""
    try:
        pairs = (text.lower().split("=") for text in texts)
        return {name.strip().replace("-", "_"): float(value) for name, value in pairs}
    except ValueError:
        raise ValueError("a limit is a name and a number, such as glare=0.1") from None
