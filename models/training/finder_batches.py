"""Windows on photos, with the finder's targets and loss."""

from collections.abc import Iterator

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from generator.chance import Array, Chance

from .augment import look, recolour, view
from .folders import Photo
from .nets import KINDS, LENGTH_UNIT, STRIDE

WINDOW = 256
BATCH = 16
REAL_SHARE = 0.25
CELLS = WINDOW // STRIDE
GRID_X, GRID_Y = np.meshgrid(*[(np.arange(CELLS, dtype=np.float32) + 0.5) * STRIDE] * 2)
GEOMETRY = slice(len(KINDS), len(KINDS) + 6)
BOX_WEIGHT, CODE_WEIGHT, COUNTED = -3, -2, -1


def as_input(pictures: Array) -> Tensor:
    return (torch.from_numpy(pictures).permute(0, 3, 1, 2).float() - 128) / 64


def _targets(photo: Photo, shape: tuple[int, ...], matrix: Array) -> Array:
    targets = np.zeros((len(KINDS) + 9, CELLS, CELLS), np.float32)
    targets[COUNTED] = 1
    nearest = np.full((CELLS, CELLS), 0.2, np.float32)
    linear = matrix[:, :2]

    def bell(box: Array) -> tuple[Array, Array, Array]:
        middle, size = linear @ box[:2] + matrix[:, 2], np.sqrt(linear**2 @ box[2:] ** 2)
        spread = np.maximum(size / 6, 3)
        return (
            np.exp(-(((GRID_X - middle[0]) / spread[0]) ** 2 + ((GRID_Y - middle[1]) / spread[1]) ** 2) / 2),
            middle,
            size,
        )

    for box in photo.ignored:
        targets[COUNTED][bell(box)[0] > 0.05] = 0
    for piece in photo.pieces:
        if np.abs(linear @ piece.box[:2] + matrix[:, 2] - WINDOW / 2).max() > WINDOW / 2 + 12:
            continue
        heat, middle, size = bell(piece.box)
        if not (
            0 < piece.box[0] < shape[1] and 0 < piece.box[1] < shape[0] and 0 < middle.min() <= middle.max() < WINDOW
        ):
            targets[COUNTED][heat > 0.05] = 0
            continue
        heat /= heat.max()
        kind = KINDS.index(piece.kind)
        targets[kind] = np.maximum(targets[kind], heat)
        own = heat > nearest
        nearest[own] = heat[own]
        code = middle if piece.code_middle is None else linear @ piece.code_middle + matrix[:, 2]
        x, y, weight = GRID_X[own], GRID_Y[own], heat[own] / heat[heat > 0.2].sum()
        ways = [
            (end - start) / LENGTH_UNIT for point in (middle, code) for end, start in zip(point, (x, y), strict=True)
        ]
        sizes = [np.full_like(x, np.log(length / LENGTH_UNIT)) for length in size]
        targets[GEOMETRY][:, own] = [*ways[:2], *sizes, *ways[2:]]
        targets[BOX_WEIGHT][own] = weight
        targets[CODE_WEIGHT][own] = weight * (piece.code_middle is not None and 0 < code.min() <= code.max() < WINDOW)
    return targets


def _window(chance: Chance, photo: Photo, picture: Array, real: bool) -> tuple[Array, Array]:
    height, width = picture.shape[:2]
    middle = np.array([chance.uniform(0.15, 0.85) * width, chance.uniform(0.15, 0.85) * height])
    zoom = chance.scale(0.6, 1.5) if real else chance.scale(0.48, 1.4 if chance.maybe(0.15) else 0.85)
    if photo.pieces and chance.maybe(0.8):
        piece = chance.choice(photo.pieces)
        if real:
            zoom = min(2, chance.scale(20, 110 if chance.maybe(0.3) else 65) / piece.box[2:].max())
        middle = piece.box[:2] + np.array([chance.uniform(-90, 90), chance.uniform(-90, 90)]) / zoom
    stretch = chance.scale(0.8, 1.25) if real else chance.scale(0.95, 1.05)
    turn = chance.gauss(0, 0.12) + (chance.randrange(4) * np.pi / 2 if chance.maybe(0.4) else 0)
    mirror = -1 if real and chance.maybe(0.5) else 1
    matrix = view(middle, np.array([zoom * stretch * mirror, zoom / stretch]), turn, WINDOW)
    window = look(picture, matrix, WINDOW, cv2.BORDER_CONSTANT)
    if chance.maybe(0.5):
        window = cv2.GaussianBlur(window, (3, 3), chance.uniform(0.4, 0.8))
    freely = all(piece.kind == "die" for piece in photo.pieces)
    return recolour(chance, window, freely), _targets(photo, picture.shape, matrix)


def finder_batches(chance: Chance, drawn: list[Photo], real: list[Photo]) -> Iterator[tuple[Tensor, Tensor]]:
    while True:
        windows = []
        for index in range(0, BATCH, 2):
            is_real = index < BATCH * REAL_SHARE
            photo = chance.choice(real if is_real else drawn)
            picture = photo.load()
            windows += [_window(chance, photo, picture, is_real) for _ in range(2)]
        pictures, targets = zip(*windows, strict=True)
        yield as_input(np.stack(pictures)), torch.from_numpy(np.stack(targets))


def finder_loss(outputs: dict[str, Tensor], targets: Tensor) -> Tensor:
    cells = outputs["cells"].float()
    scores, heat = cells[:, : len(KINDS)], targets[:, : len(KINDS)]
    focal = F.binary_cross_entropy_with_logits(scores, heat, reduction="none") * (scores.sigmoid() - heat) ** 2
    error = (cells[:, GEOMETRY] - targets[:, GEOMETRY]).abs()
    boxes = (2 * error[:, :2].sum(1) + error[:, 2:4].sum(1)) * targets[:, BOX_WEIGHT]
    codes = error[:, 4:].sum(1) * targets[:, CODE_WEIGHT]
    return (2 * (focal.sum(1) * targets[:, COUNTED]).sum() + boxes.sum() + codes.sum()) / (BATCH * 6)
