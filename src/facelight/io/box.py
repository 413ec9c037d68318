"""Rectangles of pixels."""

from typing import NamedTuple


class Box(NamedTuple):
    """`x` and `y` are those of its top left pixel."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def from_edges(cls, left: float, top: float, right: float, bottom: float) -> Box:
        """Rounded to whole pixels. The right and bottom edges lie just outside it."""
        x, y = round(left), round(top)
        return cls(x, y, max(round(right) - x, 0), max(round(bottom) - y, 0))

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.width, self.y + self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        """Its rows and columns, as an index."""
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)

    def within(self, size: tuple[int, int]) -> Box:
        """Cut off at the edges of an image of that width and height."""
        pairs = zip(self.edges, size * 2, strict=True)
        return Box.from_edges(*(min(max(edge, 0), most) for edge, most in pairs))

    def scaled(self, factor: float) -> Box:
        """It keeps at least one pixel."""
        x, y, width, height = Box.from_edges(*(edge * factor for edge in self.edges))
        return Box(x, y, max(width, 1), max(height, 1))
