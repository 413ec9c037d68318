"""All that an image file holds besides its pixels and its previews."""

from dataclasses import dataclass, field

from facelight.io.metadata import exif, xmp
from facelight.io.metadata.colour_tags import ColourTags
from facelight.io.turns import Turn

TRAILER = "the data after the picture"  # dropped: who knows whether they show it
COMMENT = "Comment"  # the keyword of text that has none
QUALITY = 95  # for lossy formats, where the input has no JPEG tables to reuse


@dataclass
class Contents:
    """The parts that formats share. A format's subclass adds what only it can hold."""

    colour: ColourTags = field(default_factory=ColourTags)
    bits: int = 8  # of a sample
    dpi: tuple[float, float] | None = None
    exif: bytes = b""  # from the TIFF header on
    xmp: bytes = b""
    photoshop: bytes = b""  # image resources, IPTC among them
    text: list[tuple[str, str]] = field(default_factory=list)  # keywords and values
    turns: list[Turn] = field(default_factory=list)  # to undo, where pixels are stored as they came
    own: list[str] = field(default_factory=list)  # names for what the subclass adds
    dropped: list[str] = field(default_factory=list)  # and for what is lost

    def add_exif(self, stored: bytes) -> None:
        try:
            self.exif = self.exif or exif.without_previews(stored)
        except ValueError:
            self.dropped.append("the damaged EXIF data")

    def add_comment(self, stored: bytes) -> None:
        try:
            self.text.append((COMMENT, stored.rstrip(b"\0").decode()))
        except UnicodeDecodeError:
            self.text.append((COMMENT, stored.rstrip(b"\0").decode("latin-1")))

    def comments(self) -> list[bytes]:
        """The text, for formats that have no keywords."""
        return [(text if key == COMMENT else f"{key}: {text}").encode() for key, text in self.text]

    def make_upright(self) -> None:
        """For pixels that are written as they are shown."""
        self.exif, self.xmp, self.turns = exif.upright(self.exif), xmp.upright(self.xmp), []

    def for_another_format(self) -> Contents:
        return Contents(
            self.colour,
            self.bits,
            self.dpi,
            self.exif,
            xmp.without_links(self.xmp),
            self.photoshop,
            self.text,
            dropped=self.dropped + self.own,
        )
