"""What a classifier must learn to reject: decoys, slipped boxes, and whatever the finder wrongly takes for a piece."""

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

from generator.chance import Array, Chance

from .finder_batches import as_input
from .folders import Photo, Piece
from .specs import KINDS, LENGTH_UNIT, LONG_SIDE, SIDE_MULTIPLE, STRIDE

TASK_OF = {"die": "faces", "place": "marks", "value": "marks"}
MOST_FOUND, MOST_GUESSED, MOST_FOREIGN = 4, {"faces": 2, "marks": 4}, 8
LEAST_SCORE = 0.07
SLIPS = 0.08
"""The share of dice that also give a box that has slipped off."""


def finds_in(chance: Chance, finder: nn.Module, picture: Array, ceiling: float) -> list[Piece]:
    """The best first. A find that scores above the `ceiling` may be a die without a label, and is left out."""
    zoom = LONG_SIDE / chance.choice([1, 1, 1.5, 3]) / max(picture.shape)
    small = cv2.resize(picture, None, fx=zoom, fy=zoom)
    small = np.pad(small, [(0, -small.shape[0] % SIDE_MULTIPLE), (0, -small.shape[1] % SIDE_MULTIPLE), (0, 0)])
    with torch.no_grad():
        cells = finder(as_input(torch.from_numpy(small[None]).permute(0, 3, 1, 2).float()))["cells"][0]
    heat, geometry = cells[: len(KINDS)].sigmoid(), cells[len(KINDS) :].numpy()
    peaks = (heat == F.max_pool2d(heat, 3, 1, 1)) & (heat > LEAST_SCORE) & (heat <= ceiling)
    finds = []
    for kind, row, column in peaks.nonzero()[heat[peaks].argsort(descending=True)[:120]].tolist():
        middle = (np.array([column, row]) + 0.5) * STRIDE + geometry[:2, row, column] * LENGTH_UNIT
        size = np.exp(np.clip(geometry[2:4, row, column], -1.5, 1.5)) * LENGTH_UNIT
        finds.append(Piece(KINDS[kind], "none", np.array([*middle, *size]) / zoom))
    return finds


def _slip(chance: Chance, die: Piece) -> Piece:
    """A box that takes a die's side, the gap to the next one, a part of its face or a whole heap for a die."""
    # A part of a one looks like a whole one with a large pip.
    part = 1 if die.label == "pips1" else chance.uniform(0.35, 0.5)
    size = chance.choice([1, 1, part, chance.uniform(2.1, 2.8)])
    away, turn = chance.uniform(0.5, 0.75) if size == 1 else chance.uniform(0, 0.3), chance.angle()
    middle = die.box[:2] + die.box[2:] * away * (np.cos(turn), np.sin(turn))
    return Piece("die", "none", np.array([*middle, *die.box[2:] * size]))


def _guesses(chance: Chance, photo: Photo, frame: Array, task: str) -> list[Piece]:
    anywhere = np.array([*frame * (chance.random(), chance.random()), *[chance.scale(20, 90)] * 2])
    others = [piece.box for piece in photo.pieces if TASK_OF[piece.kind] != task]
    boxes = [chance.choice(boxes) for boxes in ([anywhere], photo.decoys, others) if boxes and chance.maybe(0.5)]
    if task == "marks":
        return [Piece("place", "none", box) for box in boxes + chance.sample(photo.decoys, len(photo.decoys) // 5)]
    slips = [_slip(chance, piece) for piece in photo.pieces if piece.kind == "die" and chance.maybe(SLIPS)]
    return [*(Piece("die", "none", box) for box in boxes), *slips]


def _misses(find: Piece, true: Array) -> bool:
    apart = np.abs((find.box[:2] - true[:, :2]) / true[:, 2:]).max(1) > 0.45
    other_size = np.abs(np.log2(find.box[2:].max() / true[:, 2:].max(1))) > 1
    return bool((apart | (other_size & (find.kind == "die"))).all())


def false_finds(chance: Chance, photo: Photo, frame: Array, task: str, found: list[Piece]) -> list[Piece]:
    true = np.array([piece.box for piece in photo.pieces if TASK_OF[piece.kind] == task] + photo.ignored).reshape(-1, 4)
    guessed = [find for find in _guesses(chance, photo, frame, task) if _misses(find, true)]
    foreign = photo.tiles + photo.polyhedra if task == "faces" else []

    def is_foreign(find: Piece) -> bool:
        return any((np.abs(find.box[:2] - box[:2]) < box[2:] / 2).all() for box in foreign)

    wrong = [find for find in found if TASK_OF[find.kind] == task and _misses(find, true)]
    # Only the finder boxes half a domino.
    false = wrong[:MOST_FOUND] + [find for find in wrong[MOST_FOUND:] if is_foreign(find)][:MOST_FOREIGN]
    false += chance.sample(guessed, min(len(guessed), MOST_GUESSED[task]))
    for find in filter(is_foreign, false):
        find.label = "foreign"
    return [*false, *(Piece("die", "foreign", box) for box in chance.sample(foreign, min(len(foreign), MOST_FOREIGN)))]
