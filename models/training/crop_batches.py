"""Batches of crops for the two classifiers, and their loss."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from generator.chance import Array, Chance

from .augment import look, recolour, view
from .crops import CONTEXT, Crops
from .nets import CROP_MARGIN, CROP_SIZES, FACES, HEADINGS, MARKS

BATCH = 128


@dataclass
class Source:
    crops: Crops
    share: float
    real: bool = False
    overhead: bool = False
    """Seen from straight above, so that any way up is a true view."""


def standardise(crops: Tensor) -> Tensor:
    """Each crop by its own mean and spread, so that light matters less. `src/vision/scaling.ts` does the same."""
    spread, mean = torch.std_mean(crops, (1, 2, 3), correction=0, keepdim=True)
    return (crops - mean) / (spread + 8)


def _sample(chance: Chance, net: str, source: Source) -> tuple[Array, list[float]]:
    index, size = chance.randrange(len(source.crops.labels)), CROP_SIZES[net]
    stored, label, heading = source.crops.picture(index), source.crops.labels[index], source.crops.headings[index]
    piece = len(stored) / CONTEXT
    stretch = chance.scale(0.82, 1.22) if source.real else chance.scale(0.92, 1.08)
    zoom = size / (piece * CROP_MARGIN) * chance.scale(0.85, 1.17) * np.array([stretch, 1 / stretch])
    if source.real and chance.maybe(0.5):  # Real photos show only pips, which a mirror leaves alone.
        zoom[0] *= -1
    turn = chance.angle() if source.overhead else chance.gauss(0, 0.15)
    if label == "none":
        turn += chance.randrange(4) * math.pi / 2
    middle = np.array([len(stored) / 2 + chance.gauss(0, 0.05) * piece for _ in "xy"])
    crop = look(stored, view(middle, zoom, turn, size), size)
    if chance.maybe(0.15):
        small = round(size * chance.uniform(0.55, 0.9))
        crop = cv2.resize(cv2.resize(crop, (small, small), interpolation=cv2.INTER_AREA), (size, size))
    elif chance.maybe(0.25):
        crop = cv2.addWeighted(crop, 1.8, cv2.blur(crop, (3, 3)), -0.8, 0)
    crop = recolour(chance, crop, freely=net == "faces" and label != "chip")
    if source.real and net == "faces" and chance.maybe(0.2):
        crop = 255 - crop
    return crop, [(FACES if net == "faces" else MARKS).index(label), heading + turn]


def crop_batches(chance: Chance, net: str, sources: list[Source]) -> Iterator[tuple[Tensor, Tensor]]:
    while True:
        picked = chance.choices(sources, [source.share for source in sources], k=BATCH)
        crops, targets = zip(*(_sample(chance, net, source) for source in picked), strict=True)
        yield standardise(torch.from_numpy(np.stack(crops)).permute(0, 3, 1, 2).float()), torch.tensor(targets)


def faces_loss(outputs: dict[str, Tensor], targets: Tensor) -> Tensor:
    return F.cross_entropy(outputs["scores"].float().flatten(1), targets[:, 0].long(), label_smoothing=0.01)


def marks_loss(outputs: dict[str, Tensor], targets: Tensor) -> Tensor:
    scores, labels = outputs["scores"].float().flatten(1), targets[:, 0].long()
    around = (12 * torch.cos(torch.arange(HEADINGS) * math.tau / HEADINGS - targets[:, 1:])).softmax(1)
    headings = F.cross_entropy(scores[:, len(MARKS) :], around, reduction="none") * (labels > 0)
    return F.cross_entropy(scores[:, : len(MARKS)], labels, label_smoothing=0.01) + 0.4 * headings.mean()
