"""The steps of an edit that has several. Their fields are named like the commands' options."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal

from facelight._utils.types import Floats
from facelight.api.editing import check_strength
from facelight.api.fix import make_fixer
from facelight.api.relight import Relighting
from facelight.edits.deglare import deglared, glare_gains
from facelight.edits.fix import Fixer, Strengths
from facelight.edits.relight import NetworkRelighter, even
from facelight.edits.targets import choose_lights
from facelight.faces.smoothing import NO_SMOOTHING
from facelight.maps.head import FaceMaps


@dataclass(frozen=True, eq=False)
class Effect:
    """What a step does to one head."""

    head: FaceMaps
    gains: Floats
    lasting: Floats | float = 0
    repairs: Mapping[str, float] = field(default_factory=dict)
    is_deglare: bool = False

    @cached_property
    def after(self) -> FaceMaps:
        """The head as the next step finds it."""
        if self.is_deglare:
            return deglared(self.head, self.gains)
        return self.head.edited(self.gains, self.lasting)


@dataclass(frozen=True, kw_only=True)
class _Step:
    """`face` holds the numbers of the faces to change. Without any, all change."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}  # for the server

    face: tuple[int, ...] = ()
    strength: float = 1.0

    def __post_init__(self) -> None:
        check_strength(self.strength)

    def is_for(self, number: int) -> bool:
        return not self.face or number in self.face


@dataclass(frozen=True, kw_only=True)
class Deglare(_Step):
    command: Literal["deglare"] = "deglare"

    def effect(self, head: FaceMaps, is_in_group: bool) -> Effect:
        return Effect(head, self.strength * glare_gains(head, NO_SMOOTHING), is_deglare=True)


@dataclass(frozen=True, kw_only=True)
class Fix(_Step, Strengths):
    command: Literal["fix"] = "fix"
    profile: str = "portrait"

    def __post_init__(self) -> None:
        self.fixer()

    def fixer(self) -> Fixer:
        return make_fixer(self.times(1), self.strength, self.profile, None)

    def effect(self, head: FaceMaps, is_in_group: bool) -> Effect:
        gains, lasting, amounts = self.fixer().repair(head, NO_SMOOTHING, is_in_group)
        return Effect(head, head.gain_map(gains).gains, lasting, amounts)


@dataclass(frozen=True, kw_only=True)
class Even(_Step):
    command: Literal["even"] = "even"

    def effect(self, head: FaceMaps, is_in_group: bool) -> Effect:
        return Effect(head, self.strength * head.gain_map(even(head)).gains)


@dataclass(frozen=True, kw_only=True)
class Relight(_Step):
    command: Literal["relight"] = "relight"
    light: tuple[str, ...] = ()
    preset: str | None = None
    ambient: float | None = None
    add: bool = False
    absolute: bool = False

    def __post_init__(self) -> None:
        self._plan()

    def _plan(self) -> Relighting:
        lights = choose_lights(self.light, self.preset)
        return Relighting.from_options(
            lights, self.ambient, self.strength, None, None, add=self.add, absolute=self.absolute
        )

    def effect(self, head: FaceMaps, is_in_group: bool) -> Effect:
        plan = self._plan()
        assert isinstance(plan.relighter, NetworkRelighter)
        gains = plan.relighter.gains(head, plan.target, NO_SMOOTHING)
        return Effect(head, self.strength * head.gain_map(gains).gains)


Step = Deglare | Fix | Even | Relight
STEPS: dict[str, type[Step]] = {kind.command: kind for kind in (Deglare, Fix, Even, Relight)}


def in_order(steps: Iterable[Step]) -> list[Step]:
    """Repairs come before new light, which they would undo, and added light comes last."""
    ranks = list(STEPS)
    return sorted(steps, key=lambda x: (ranks.index(x.command), isinstance(x, Relight) and x.add))
