"""What the staged test scenes share: a table, a lamp, dice, and the way they are saved."""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from .art.faces import DieStyle, Face
from .art.numerals import pick_numerals
from .art.patterns import wood
from .chance import Array, Chance
from .world.camera import Camera
from .world.dice import Die
from .world.lamps import Lamp
from .world.table import Table

FIXTURES = Path(__file__).parents[2] / "fixtures"
SEED = 1_000_000
"""Far from the seeds of the training scenes."""
MARKERS = SEED + 1
LAMP = Lamp(np.array([-0.3, 0.25, -0.92]), 0.65, 0.12)
DIGITAL = DieStyle(
    (28, 32, 44), (240, 240, 235), pick_numerals(Chance(SEED + 8), 1), "chip", False, 0.22, 2, 0, 0.4, 0.7
)

Lying = tuple[Face, float, float]


def wooden_table(camera: Camera) -> Table:
    return Table(camera, LAMP, wood(Chance(SEED + 7), 1024))


def lay_dice(lying: list[Lying], style: DieStyle, shift: tuple[float, float] = (0, 0)) -> list[Die]:
    return [Die(face, style, np.array([x, y]) + shift, x * 0.37 + y, 18) for face, x, y in lying]


def save(folder: Path, tables: dict[str, Table]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    images: list[dict[str, Any]] = []
    for name, table in tables.items():
        picture: Array = cv2.GaussianBlur(table.picture, (0, 0), 0.6)
        Image.fromarray(picture).save(folder / f"{name}.jpg", quality=78)
        dice = [{"face": die["face"], "box": die["box"]} for die in table.labels["dice"]]
        cards = [{key: card[key] for key in ("code", "value", "digits")} for card in table.labels["cards"]]
        images.append({"file": f"{name}.jpg", "dice": dice, "cards": cards})
    (folder / "labels.json").write_text(json.dumps({"images": images}) + "\n")
