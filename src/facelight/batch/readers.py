"""Who may read an input, so that nobody else can read what is made from it."""

import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Readers:
    """Besides a file's owner: everyone, one group, or nobody."""

    is_everyone: bool = False
    group: int | None = None

    @classmethod
    def from_path(cls, path: Path) -> Readers:
        """Those who may read a file, or enter a folder. A missing file has nothing to hide."""
        try:
            status = path.stat()
        except OSError:
            return EVERYONE
        is_folder = stat.S_ISDIR(status.st_mode)
        group, others = (stat.S_IXGRP, stat.S_IXOTH) if is_folder else (stat.S_IRGRP, stat.S_IROTH)
        if not status.st_mode & group:
            return NOBODY
        return EVERYONE if status.st_mode & others else cls(group=status.st_gid)

    def __and__(self, other: Readers) -> Readers:
        if self.is_everyone:
            return other
        return self if other in (self, EVERYONE) else NOBODY

    def restrict(self, path: Path) -> None:
        """Take every right to `path` from all others."""
        if self.is_everyone:
            return
        status = path.stat()
        denied = stat.S_IRWXO if status.st_gid == self.group else stat.S_IRWXO | stat.S_IRWXG
        with suppress(PermissionError):  # a disk without rights, such as a camera's card
            path.chmod(stat.S_IMODE(status.st_mode) & ~denied)


EVERYONE, NOBODY = Readers(is_everyone=True), Readers()
