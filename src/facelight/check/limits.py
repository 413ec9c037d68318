"""The limit of each measure, in each profile."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

PROFILES = ("id", "portrait")
_BORDERLINE = 0.75  # of the way from a perfect value to the limit


class Rule(NamedTuple):
    id: float
    portrait: float
    is_repaired: bool  # by `fix`
    best: float = 0  # a measure that is best at 1 must stay above its limit
    most: float = 1  # that a limit can be


# Causes come before what may follow from them, and faults are named in this order.
RULES = {
    "blank": Rule(0.5, 0.5, False),
    "covered": Rule(0.08, 0.12, False),
    "clipped": Rule(0.05, 0.15, False),
    "contrast": Rule(0.89, 0.86, False, best=1),
    "backlight": Rule(1.0, 1.3, True, most=math.inf),
    "exposure": Rule(1.2, 1.5, True, most=math.inf),
    "reflections": Rule(0.17, 0.25, True),
    "red_eye": Rule(0.75, 0.75, False, most=math.inf),
    "mixed_colour": Rule(0.22, 0.3, True, most=math.inf),
    "cast_shadow": Rule(0.025, 0.05, True),
    "colour_cast": Rule(0.42, 0.55, True, most=math.inf),
    "side_light": Rule(0.35, 0.8, True),
    "left_right": Rule(0.67, 0.25, True, best=1),
    "eye_sockets": Rule(0.3, 0.55, False),
    "top_bottom": Rule(0.7, 0.4, True, best=1),
    "zones": Rule(0.5, 0.3, True, best=1),
    "shadow": Rule(0.05, 0.5, True),
    "lost_shadows": Rule(0.05, 0.2, False),
    "glare": Rule(0.05, 0.2, True),
    "background_shadow": Rule(0.15, 0.35, False, most=math.inf),
}


def with_defaults(limits: Mapping[str, float] | None, profile: str) -> dict[str, float]:
    if profile not in PROFILES:
        raise ValueError(f"unknown profile {profile!r}: choose from {', '.join(PROFILES)}")
    for name, limit in (limits or {}).items():
        if name not in RULES:
            raise ValueError(f"unknown measure {name!r}: choose from {', '.join(RULES)}")
        if not (0 <= limit <= RULES[name].most and math.isfinite(limit)):
            allowed = "from 0 to 1" if RULES[name].most == 1 else "a number, and not negative"
            raise ValueError(f"the limit of {name} must be {allowed}")
    return {name: getattr(rule, profile) for name, rule in RULES.items()} | dict(limits or {})


def severity(name: str, value: float, limit: float) -> float:
    """0 for a perfect value, and 1 at the limit."""
    best = RULES[name].best
    return abs(value - best) / max(abs(limit - best), 1e-4)


def outcome(name: str, value: float, limit: float) -> str:
    level = severity(name, value, limit)
    return "failed" if level > 1 else "borderline" if level > _BORDERLINE else "passed"


def parse_limits(texts: Iterable[str]) -> dict[str, float]:
    """From NAME=VALUE."""
    try:
        pairs = (text.lower().split("=") for text in texts)
        return {name.strip().replace("-", "_"): float(value) for name, value in pairs}
    except ValueError:
        raise ValueError("a limit is a name and a number, such as glare=0.1") from None
