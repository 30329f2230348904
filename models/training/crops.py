"""Cuts what the classifiers learn from: a piece with its surroundings."""

import math

import cv2
import numpy as np

from generator.art import paint
from generator.art.glyphs import WHITE
from generator.chance import Array, Chance

from .cutting import look, view
from .folders import Piece
from .specs import FACES, MARKS
from .stock import Example

CONTEXTS = {"faces": 1.9, "marks": 2.4}
"""A stored crop spans this many times its piece, which leaves room to turn and shift it."""
STORED_SIZES = {"faces": 80, "marks": 68}


def _cover_a_side(chance: Chance, crop: Array, piece: float) -> None:
    """As the rim of a lid does to a value at a card's edge."""
    size, angle = len(crop), chance.randrange(4) * math.pi / 2 + chance.gauss(0, 0.15)
    away = size + piece * chance.uniform(-0.06, 0.25)
    middle = (size / 2 + away * math.cos(angle), size / 2 + away * math.sin(angle))
    paint.fill(crop, paint.polygon(middle, size * math.sqrt(2), 4, angle + math.pi / 4), chance.colour())


def _mirror_a_lamp(chance: Chance, crop: Array, piece: float) -> None:
    """A flat marker turns nearly white all at once, up to its rim."""
    size = len(crop)
    disc = np.zeros((size, size), np.uint8)
    paint.fill(disc, paint.polygon((size / 2, size / 2 - chance.random() * 2), piece * 0.46), WHITE)
    sheen = chance.uniform(0.35, 0.9) + chance.clouds(size, size, 44, 44) * chance.uniform(0, 0.2)
    paint.blend(crop, 0, 0, np.clip(sheen, 0, 1) * disc / 255, WHITE)


def _is_plain(picture: Array, piece: Piece) -> bool:
    """Too small or too faint to read."""
    left, top = np.maximum(piece.box[:2] - piece.box[2:] * 0.3, 0).astype(int)
    right, bottom = np.maximum(piece.box[:2] + piece.box[2:] * 0.3, 0).astype(int) + 1
    core = cv2.cvtColor(picture[top:bottom, left:right], cv2.COLOR_RGB2GRAY)
    return bool(piece.box[2:].min() < 11 or cv2.meanStdDev(core)[1].item() < 9)


def is_wanted(chance: Chance, picture: Array, piece: Piece) -> bool:
    """Values are few and hard, so some places are left out. A few plain marks are enough to learn doubt from."""
    inside = np.minimum(piece.box[:2], picture.shape[1::-1] - piece.box[:2])
    if (inside <= piece.box[2:] * (0 if piece.label == "none" else 0.25)).any():
        return False
    if piece.label.startswith(("digit", "value")) and _is_plain(picture, piece):
        return chance.maybe(0.2)
    return piece.kind != "place" or piece.label == "none" or chance.maybe(0.6)


def cut_crop(chance: Chance, picture: Array, piece: Piece, task: str, real: bool, overhead: bool) -> Example:
    """Its labels are the class, the direction in which it reads, and the last two arguments."""
    size = STORED_SIZES[task]
    # A mark is stretched to a square, which undoes much of a low angle. A die keeps its shape.
    extent = np.full(2, piece.box[2:].max()) if piece.kind == "die" else piece.box[2:]
    zoom = size / (extent * CONTEXTS[task])
    over = int(np.clip(np.ceil(0.8 / zoom.min()), 1, 6))
    large = look(picture, view(piece.box[:2], zoom * over, 0, size * over), size * over)
    far_off = task == "faces" and zoom.max() < 1.3 and chance.maybe(0.25 if real else 0.05)
    seen = chance.randint(26, 50) if far_off else size
    crop = cv2.resize(cv2.resize(large, (seen, seen), interpolation=cv2.INTER_AREA), (size, size))
    if piece.label.startswith("value") and chance.maybe(0.06):
        _cover_a_side(chance, crop, size / CONTEXTS[task])
    if piece.label == "covered" and chance.maybe(0.08):
        _mirror_a_lamp(chance, crop, size / CONTEXTS[task])
    heading = np.arctan2(np.sin(piece.heading) * zoom[1], np.cos(piece.heading) * zoom[0])
    return crop, np.array(
        [(FACES if task == "faces" else MARKS).index(piece.label), heading, real, overhead], np.float32
    )
