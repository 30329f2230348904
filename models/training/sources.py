"""The public photos that the networks learn from, and what each folder is used for. The model card credits them."""

from dataclasses import dataclass
from pathlib import Path

from .folders import Photo, read_folder


@dataclass(frozen=True)
class PhotoSet:
    folder: str
    origin: str
    share: float
    """The chance that one of its photos is learned from, for each scene that is drawn."""
    patches: int = 2
    """What the finder gets from each photo."""
    overhead: bool = False
    """Seen from straight above, so that any way up is a true view."""
    ceiling: float = 0
    """A find without a label is taken as false up to this score. At 0 the set gives no false finds."""
    real: bool = True
    """It shows only pips, so it may be mirrored and stretched."""

    def read(self, photos: Path) -> list[Photo]:
        if not (photos / self.folder).is_dir():
            raise SystemExit(f"{photos / self.folder} is missing. Its photos are from {self.origin}.")
        return read_folder(photos / self.folder)


DRAWN = PhotoSet("", "the generator", 1, patches=3, ceiling=1, real=False)
ROBOFLOW = "github.com/N3VERS4YDIE/dice-recognition"
NO_DICE = PhotoSet(
    "no-dice",
    "github.com/EdjeElectronics/TensorFlow-Object-Detection-API-Tutorial-Train-Multiple-Objects-Windows-10",
    0.1,
    ceiling=1,
)
PHOTO_SETS = [
    PhotoSet("oblique", "github.com/Epanemu/GameDiceRecognition", 0.22, ceiling=0.5),
    PhotoSet("trays", ROBOFLOW, 0.04, overhead=True, ceiling=0.5),
    # No false finds: its tray has rivets that no crop can tell from a die showing one.
    PhotoSet("piles", ROBOFLOW, 0.06, overhead=True),
    NO_DICE,
    PhotoSet("close-ups", ROBOFLOW, 0.06, patches=0, overhead=True),
    PhotoSet("casino-crops", "github.com/chaseelliottpatterson/dice-reader", 0.08, patches=0, overhead=True),
]


def own_photos(folder: Path) -> PhotoSet:
    return PhotoSet(str(folder.resolve()), "--own", 0.2, ceiling=1, real=False)
