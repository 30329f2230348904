"""Photos and paintings of wood, cloth, stone, signs and machines, from the game UFO: Alien Invasion."""

import re
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import cv2
import numpy as np
from PIL import Image

from ..chance import Array, Chance

ARCHIVE = Path("/usr/share/games/ufoai/base/0textures.pk3")
SIDE = 320
FLAT_COLOUR = re.compile(r"(?<!_[ngsr]m)\.(jpg|png)$")
"""The other files are maps of relief, glow and shine."""


@cache
def _archive() -> ZipFile:
    if not ARCHIVE.is_file():
        raise FileNotFoundError(f"{ARCHIVE} is missing: install the packages in models/debian-packages.txt")
    return ZipFile(ARCHIVE)


@cache
def _names() -> list[str]:
    names = sorted(filter(FLAT_COLOUR.search, _archive().namelist()))
    return [name for name in names if min(Image.open(_archive().open(name)).size) >= 256]


@cache
def _open(name: str) -> Array:
    return np.asarray(Image.open(_archive().open(name)).convert("RGBA").convert("RGB").resize((SIDE, SIDE)))


def pick_texture(chance: Chance, width: int, height: int) -> Array:
    """Turned, repeated and recoloured by chance."""
    matrix = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), 90 * chance.randrange(4), chance.scale(0.7, 2))
    matrix[:, 2] = matrix[:, 2] + np.array([chance.uniform(0, SIDE) for _ in "xy"])
    texture = cv2.warpAffine(_open(chance.choice(_names())), matrix, (width, height), borderMode=cv2.BORDER_WRAP)
    channels = np.eye(3)[chance.choice([[0, 1, 2], chance.sample(range(3), 3)])]
    return cv2.transform(texture, channels * chance.uniform(0.9, 1.9))
